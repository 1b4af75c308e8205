# Model-written summaries, not reviewed by lawyers. Not legal advice.
# What rules detect, under EADC's four indicators. A risk's id is indicator.name: bias.proxy.
risks:
  bias:
    direct: Discrimination on a protected trait
    proxy: Discrimination through a proxy
    data: Biased training data or labels
    feedback_loop: Bias that reinforces itself
    unequal_accuracy: Worse performance for one group
    untested: No examination for bias
    stereotyping: Stereotyped or demeaning content
    targeting: Discriminatory targeting of adverts
    biometric_categorisation: Sorting people by traits inferred from biometrics
    crime_prediction: Suspicion based on a profile alone
  fairness:
    pricing: Unfair personalised prices or terms
    automated_decision: Serious decisions with no human say
    opacity: Decisions that are hidden or not explained
    no_redress: No way to contest a decision
    no_choice: No way to refuse personalisation
    social_scoring: Social scoring
    inaccurate_data: Decisions on wrong data
    workers: Algorithmic management that erodes pay or rest
    ranking: Rigged rankings
    competition: Unfair competition
    exclusion: Exclusion of older or disabled people
    unassessed: A high-risk system used without the required assessment
  privacy:
    no_legal_ground: Processing with no legal ground
    covert_profiling: Covert profiling or monitoring
    sensitive_data: Unlawful use or inference of sensitive data
    tracking: Tracking without consent
    interception: Reading private communications
    emotion_recognition: Emotion recognition
    biometric_surveillance: Biometric surveillance
    unlawful_source: Data from an unlawful source
    repurposing: Reuse for an incompatible purpose
    overcollection: Excessive collection
    retention: Excessive retention
    reidentification: Re-identification
    disclosure: Unlawful sharing or publication
    export: Unlawful transfer abroad
    invalid_consent: Forced or bundled consent
    children: Children's data without a guardian's consent
    rights: Obstruction of people's rights over their data
    security: Poor security or a concealed breach
    unassessed: Risky processing with no impact assessment
    unsolicited_marketing: Unsolicited marketing
  values:
    manipulation: Manipulation
    exploitation: Exploitation of vulnerable people
    dark_pattern: Deceptive interface design
    addiction: Addictive design
    dependence: Induced emotional dependence
    undisclosed_ai: AI that passes for a person
    unlabelled_content: Unlabelled synthetic content
    impersonation: Use of a likeness without consent
    deception: False or deceptive content
    hidden_advertising: Hidden advertising
    amplification: Amplification of harmful content
    marketing_to_minors: Profiled marketing to minors
    minors_unprotected: Missing safeguards for minors
    intellectual_property: Training on works against their owners' rights
    unconsented_testing: Testing on people without consent
    evading_oversight: Evading oversight and accountability
