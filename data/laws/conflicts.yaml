# Model-written, not reviewed by lawyers. Not legal advice.
# A conflict arises when a scenario comes under both duties.
conflicts:
  bias-testing-and-sensitive-data:
    between: [duty.examine_bias, duty.avoid_sensitive_data]
    resolution: >-
      Test for bias, but use sensitive traits only where no other data would do, on a legal ground,
      sealed off from decisions and deleted afterwards. The test is no licence to reuse them.
  erasure-and-logs:
    between: [duty.erase, duty.keep_logs]
    resolution: >-
      Keep only the logs that the law requires, for that period and no other use, and erase the
      rest. Neither duty excuses ignoring the other.
  explanation-and-trade-secrets:
    between: [duty.explain, duty.keep_secrets]
    resolution: >-
      Give the person the real main reasons in plain words. That needs no code or weights, so
      secrecy does not justify a refusal.
  age-checks-and-minimisation:
    between: [duty.protect_minors, duty.minimise]
    resolution: >-
      Establish age by the least intrusive means, keep only the result, and use it for nothing but
      protection.
  foreign-demand-and-export-control:
    between: [duty.answer_demand, duty.withhold_data]
    resolution: >-
      A foreign order is no ground for a transfer by itself. Use an international agreement or, in
      China, obtain the authorities' approval first.
