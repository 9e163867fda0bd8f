# The four steps take their labels and documents from the format, in src-core/workflows/formats.ts.
name: kiro
label: Kiro
description: Requirements with EARS criteria, then a design and tasks.
format: kiro
nodes:
  - name: specify
    kind: author
  - name: review-spec
    kind: gate
    label: Review the requirements
    waitsFor: review
  - name: plan
    kind: author
  - name: review-plan
    kind: gate
    label: Review the design
    waitsFor: review
  - name: tasks
    kind: author
  - name: implement
    kind: author
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
