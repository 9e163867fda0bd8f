# The four steps take their labels and documents from the format, in src-core/workflows/formats.ts.
name: companion
label: SpecKit Companion
description: The Companion extension's commands, or Spec Kit's own without it.
nodes:
  - name: specify
    kind: author
    commands: [speckit.companion.specify, speckit.specify]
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
    commands: [speckit.companion.plan, speckit.plan]
  - name: review-plan
    kind: gate
    label: Review the plan
    waitsFor: review
    skipWhenSmall: true
  - name: tasks
    kind: author
    commands: [speckit.companion.tasks, speckit.tasks]
  - name: implement
    kind: author
    commands: [speckit.companion.implement, speckit.implement]
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
