# One lasting spec for each capability. A finished feature is folded into it.
enabled: true
capabilities:
  - name: loans
    match: ["src/loans/**"]
