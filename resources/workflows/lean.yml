# The four steps take their labels and documents from the format, in src-core/workflows/formats.ts.
name: lean
label: Lean
description: A short spec, sized and routed, with nothing to install.
nodes:
  - name: specify
    kind: author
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
    workers: true
  - name: review-plan
    kind: gate
    label: Review the plan
    waitsFor: review
    skipWhenSmall: true
  - name: tasks
    kind: author
  - name: implement
    kind: author
    workers: true
  - name: mark-complete
    kind: control
    label: Complete
    action: complete
