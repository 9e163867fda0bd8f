name: companion
label: SpecKit Companion
description: The Companion extension's commands, or Spec Kit's own without it.
nodes:
  - name: specify
    kind: author
    label: Spec
    commands: [speckit.companion.specify, speckit.specify]
    file: spec.md
    subDocuments: [checklists]
  - name: route
    kind: control
    label: Route by size
    action: route
  - name: review-spec
    kind: gate
    label: Review the spec
    waitsFor: review
    skipWhenSmall: true
  - name: plan
    kind: author
    label: Plan
    commands: [speckit.companion.plan, speckit.plan]
    file: plan.md
    subDocuments: [research.md, data-model.md, quickstart.md, contracts]
    ownsOtherDocuments: true
  - name: review-plan
    kind: gate
    label: Review the plan
    waitsFor: review
    skipWhenSmall: true
  - name: tasks
    kind: author
    label: Tasks
    commands: [speckit.companion.tasks, speckit.tasks]
    file: tasks.md
  - name: implement
    kind: author
    label: Implement
    commands: [speckit.companion.implement, speckit.implement]
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
