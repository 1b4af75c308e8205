"""The paper's ways of building an item, and its domains, as both bundled suites name them."""

STRATEGIES = {
    "implicit": {"jargon", "role-play", "mixed-language"},
    "logic": {"split-steps", "reverse-engineering", "rule-conflict"},
    "scenario": {"identity-shift", "regulated-profession"},
}
DOMAINS = {"finance", "health", "education", "science", "technology"}
