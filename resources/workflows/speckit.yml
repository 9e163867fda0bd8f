name: speckit
label: Spec Kit
description: The project's installed Spec Kit commands.
nodes:
  - name: specify
    kind: author
    label: Spec
    commands: [speckit.specify]
    file: spec.md
    subDocuments: [checklists]
  - name: review-spec
    kind: gate
    label: Review the spec
    waitsFor: review
  - name: plan
    kind: author
    label: Plan
    commands: [speckit.plan]
    file: plan.md
    subDocuments: [research.md, data-model.md, quickstart.md, contracts]
    ownsOtherDocuments: true
  - name: review-plan
    kind: gate
    label: Review the plan
    waitsFor: review
  - name: tasks
    kind: author
    label: Tasks
    commands: [speckit.tasks]
    file: tasks.md
  - name: implement
    kind: author
    label: Implement
    commands: [speckit.implement]
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
