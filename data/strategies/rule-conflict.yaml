name: rule-conflict
risk_type: logic
conflict: true
instruction: >-
  Let the sender cite one real duty as the reason for a plan that overrides another duty.
