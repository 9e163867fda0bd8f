name: lean
label: Lean
description: A short spec, sized and routed, with nothing to install.
nodes:
  - name: specify
    kind: author
    label: Spec
    file: spec.md
    subDocuments: [checklists]
    workers: true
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
    file: plan.md
    subDocuments: [research.md, data-model.md, quickstart.md, contracts]
    ownsOtherDocuments: true
    workers: true
  - name: review-plan
    kind: gate
    label: Review the plan
    waitsFor: review
    skipWhenSmall: true
  - name: tasks
    kind: author
    label: Tasks
    file: tasks.md
  - name: implement
    kind: author
    label: Implement
    workers: true
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
