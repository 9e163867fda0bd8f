name: kiro
label: Kiro
description: Requirements with EARS criteria, then a design and tasks.
format: kiro
nodes:
  - name: specify
    kind: author
    label: Requirements
    file: requirements.md
  - name: review-spec
    kind: gate
    label: Review the requirements
    waitsFor: review
  - name: plan
    kind: author
    label: Design
    file: design.md
    ownsOtherDocuments: true
  - name: review-plan
    kind: gate
    label: Review the design
    waitsFor: review
  - name: tasks
    kind: author
    label: Tasks
    file: tasks.md
  - name: implement
    kind: author
    label: Implement
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
