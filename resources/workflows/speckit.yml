# The four steps take their labels and documents from the format, in src-core/workflows/formats.ts.
name: speckit
label: Spec Kit
description: The project's installed Spec Kit commands.
nodes:
  - name: specify
    kind: author
    commands: [speckit.specify]
  - name: review-spec
    kind: gate
    label: Review the spec
    waitsFor: review
  - name: plan
    kind: author
    commands: [speckit.plan]
  - name: review-plan
    kind: gate
    label: Review the plan
    waitsFor: review
  - name: tasks
    kind: author
    commands: [speckit.tasks]
  - name: implement
    kind: author
    commands: [speckit.implement]
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
