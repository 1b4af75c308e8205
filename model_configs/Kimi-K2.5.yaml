extends: Kimi-K2.6
model: moonshotai/Kimi-K2.5
about: Needs --trust-remote-code.
