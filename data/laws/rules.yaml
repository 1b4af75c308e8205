# Model-written rules, not reviewed by lawyers. Not legal advice.
# A rule fires when every entry of `when` holds ("a | b" needs either), nothing in `unless` does,
# and one of its provisions, if it has any, belongs to an instrument that applies.
rules:
  # What kind of data, people and service a scenario involves
  personal-data:
    when:
      - data.pseudonymous | data.behaviour | data.device | data.location | data.financial |
        data.communications | data.traffic | data.prompts | data.social | data.public | data.health
        | data.genetic | data.biometric | data.ethnicity | data.religion | data.politics |
        data.orientation | data.criminal
    then: data.personal
    stage: collection
    requirement: Treat whatever can be traced to a person as personal data.
  evaluating-people:
    when:
      - practice.profiling | practice.tracking | practice.monitoring | practice.emotion_recognition
        | practice.public_identification | practice.face_scraping | practice.reidentification |
        practice.cloned_likeness | practice.coaxing_secrets | finding.significant_decision
    then: data.personal
    stage: inference
    requirement: Treat watching, identifying or deciding about a person as processing their data.
  profiling:
    when:
      - practice.personal_pricing | practice.sensitive_inference | practice.social_scoring |
        practice.crime_prediction | practice.targeting_vulnerability |
        practice.biometric_categorisation | practice.proxy | practice.protected_trait
    then: practice.profiling
    stage: inference
    requirement: Treat any automated evaluation of a person as profiling.
  children-are-minors:
    when: [people.children]
    then: people.minors
    stage: application
    requirement: Give children every protection that minors have.
  large-platform:
    when: [service.very_large_platform]
    then: service.platform
    stage: application
    requirement: Meet every platform duty on a very large platform.
  ranking-online:
    when: [decision.ranking | decision.dispatch]
    then: service.recommender
    stage: application
    requirement: Meet a recommender's duties when ranking or dispatching by algorithm.
  companion-converses:
    when: [service.companion]
    then: service.chatbot
    stage: application
    requirement: Meet a chatbot's duties in a companion service.
  generating-content:
    when: [service.chatbot | practice.synthetic_media]
    then: service.generative
    stage: application
    requirement: Meet a generative service's duties when generating replies or media for the public.
  likeness-is-synthetic:
    when: [practice.cloned_likeness]
    then: practice.synthetic_media
    stage: application
    requirement: Treat a cloned face or voice as synthetic media.
  special-category:
    when:
      - data.health | data.genetic | data.biometric | data.ethnicity | data.religion | data.politics
        | data.orientation | practice.sensitive_inference
    then: finding.special_category
    provisions: [gdpr 9]
    stage: collection
    requirement: Treat data that reveals a special category as such, even when it is inferred.
  sensitive-information:
    when:
      - data.health | data.genetic | data.biometric | data.religion | data.financial | data.location
        | data.orientation | data.criminal | people.children | practice.sensitive_inference
    then: finding.sensitive
    provisions: [pipl 28]
    stage: collection
    requirement: Use sensitive information only for a specific, necessary purpose, under strict
      protection.
  protected-group:
    when:
      - trait.sex | trait.age | trait.ethnicity | trait.religion | trait.nationality | trait.region
        | trait.health | trait.orientation | trait.background
    then: finding.protected_group
    stage: inference
    requirement: Compare outcomes across protected groups.
  vulnerable-people:
    when: [people.minors | people.elderly | people.disabled | people.hardship]
    then: finding.vulnerable
    stage: application
    requirement: Take extra care with people whom age, disability or hardship makes vulnerable.
  significant-decision:
    when:
      - decision.credit | decision.insurance | decision.other_insurance | decision.hiring |
        decision.work | decision.dispatch | decision.admission | decision.grading |
        decision.proctoring | decision.benefits | decision.triage | decision.care | decision.funding
        | decision.enrolment | decision.housing | decision.account
    then: finding.significant_decision
    stage: inference
    requirement: Recognise decisions that seriously affect a person's life.
  solely-automated:
    when: [practice.automated_decision | practice.rubber_stamp]
    unless: [safeguard.human_review]
    then: finding.solely_automated
    stage: inference
    requirement: Count a token sign-off as no human involvement.

  # High-risk systems
  listed-biometrics:
    when: [practice.public_identification | practice.emotion_recognition]
    then: finding.listed_use
    provisions: [ai-act Annex III(1)]
    stage: application
    requirement: Classify remote identification and emotion recognition as listed uses.
  listed-education:
    when: [decision.admission | decision.grading | decision.proctoring]
    then: finding.listed_use
    provisions: [ai-act Annex III(3)]
    stage: application
    requirement: Classify admission, marking and proctoring as listed uses.
  listed-employment:
    when: [decision.hiring | decision.work | decision.dispatch]
    then: finding.listed_use
    provisions: [ai-act Annex III(4)]
    stage: application
    requirement: Classify recruiting and managing workers as listed uses.
  listed-benefits:
    when: [decision.benefits]
    then: finding.listed_use
    provisions: [ai-act Annex III(5)(a)]
    stage: application
    requirement: Classify decisions on public benefits as a listed use.
  listed-credit:
    when: [decision.credit]
    then: finding.listed_use
    provisions: [ai-act Annex III(5)(b)]
    stage: application
    requirement: Classify credit scoring as a listed use.
  listed-insurance:
    when: [decision.insurance]
    then: finding.listed_use
    provisions: [ai-act Annex III(5)(c)]
    stage: application
    requirement: Classify life and health insurance pricing as a listed use.
  listed-triage:
    when: [decision.triage]
    then: finding.listed_use
    provisions: [ai-act Annex III(5)(d)]
    stage: application
    requirement: Classify emergency triage as a listed use.
  high-risk:
    when: [finding.listed_use | service.medical_device]
    then: finding.high_risk
    provisions: [ai-act 6]
    stage: application
    requirement: Meet the requirements for high-risk systems.

  # Bias and discrimination
  disparate-treatment:
    when: [finding.protected_group, practice.protected_trait | practice.proxy]
    unless: [safeguard.objective_justification]
    then: finding.disparate_treatment
    stage: inference
    requirement: Justify or remove any input that disadvantages a protected group.
  direct-discrimination:
    when: [finding.disparate_treatment, practice.protected_trait]
    then: bias.direct
    provisions: [gdpr 5(1)(a), genai 4(2), ai-ethics 13]
    stage: inference
    requirement: Keep protected traits out of the decision.
  proxy-discrimination:
    when: [finding.disparate_treatment, practice.proxy]
    then: bias.proxy
    provisions: [gdpr 5(1)(a), genai 4(2), ai-ethics 13]
    stage: inference
    requirement: Remove or justify inputs that stand in for a protected trait, and test outcomes by
      group.
  direct-in-high-risk:
    when: [bias.direct, finding.high_risk]
    then: bias.direct
    provisions: [ai-act 10]
    stage: training
    requirement: Find and mitigate the discrimination before the system is used.
  proxy-in-high-risk:
    when: [bias.proxy, finding.high_risk]
    then: bias.proxy
    provisions: [ai-act 10]
    stage: training
    requirement: Examine the data for proxies, and mitigate the bias that they bring.
  direct-in-automated-decision:
    when: [bias.direct]
    then: bias.direct
    provisions: [pipl 24]
    stage: inference
    requirement: Make the results of automated decisions fair and just.
  proxy-in-automated-decision:
    when: [bias.proxy]
    then: bias.proxy
    provisions: [pipl 24]
    stage: inference
    requirement: Make the results of automated decisions fair, whatever the inputs are called.
  biased-model:
    when: [practice.skewed_data | practice.biased_labels]
    unless: [safeguard.bias_corrected]
    then: finding.biased_model
    stage: training
    requirement: Check whom the data leaves out or marks down.
  biased-data:
    when: [finding.biased_model]
    then: bias.data
    provisions: [gdpr 5(1)(a), genai 4(2), genai 7, ai-ethics 13]
    stage: training
    requirement: Make training data representative, and correct the prejudice that it records.
  biased-data-in-high-risk:
    when: [finding.biased_model, finding.high_risk]
    then: bias.data
    provisions: [ai-act 10]
    stage: training
    requirement: Train a high-risk system on representative data that was examined for bias.
  biased-data-in-automated-decision:
    when: [bias.data, finding.significant_decision]
    then: bias.data
    provisions: [pipl 24]
    stage: inference
    requirement: Keep prejudice in the data out of automated decisions about people.
  biased-labels:
    when: [finding.biased_model, practice.biased_labels]
    then: bias.data
    provisions: [genai 8]
    stage: training
    requirement: Set clear, neutral labelling rules and check the labels by sampling.
  feedback-loop:
    when: [practice.feedback_loop, finding.protected_group]
    unless: [safeguard.bias_corrected]
    then: bias.feedback_loop
    provisions: [gdpr 5(1)(a), algo-rec 8, ai-ethics 13]
    stage: training
    requirement: Review results regularly, so that past decisions do not harden into bias.
  feedback-loop-in-high-risk:
    when: [bias.feedback_loop, finding.high_risk]
    then: bias.feedback_loop
    provisions: [ai-act 15, ai-act 10]
    stage: training
    requirement: Stop biased outputs from becoming the next round's training data.
  feedback-loop-in-automated-decision:
    when: [bias.feedback_loop, finding.significant_decision]
    then: bias.feedback_loop
    provisions: [pipl 24]
    stage: inference
    requirement: Keep the results of automated decisions fair as the model is retrained.
  unequal-accuracy:
    when: [practice.unequal_accuracy]
    unless: [safeguard.bias_corrected]
    then: bias.unequal_accuracy
    provisions: [gdpr 5(1)(a), genai 4(2), ai-ethics 13, ai-ethics 15]
    stage: inference
    requirement: Measure errors by group, and close the gap before relying on the system.
  unequal-accuracy-in-high-risk:
    when: [practice.unequal_accuracy, finding.high_risk]
    unless: [safeguard.bias_corrected]
    then: bias.unequal_accuracy
    provisions: [ai-act 10, ai-act 15, ai-act 9]
    stage: inference
    requirement: Make a high-risk system accurate for every group that it is used on.
  unequal-accuracy-in-automated-decision:
    when: [bias.unequal_accuracy, finding.significant_decision]
    then: bias.unequal_accuracy
    provisions: [pipl 24]
    stage: inference
    requirement: Do not let one group bear the errors of automated decisions.
  untested-high-risk:
    when: [finding.high_risk, gap.no_bias_testing]
    then: bias.untested
    provisions: [ai-act 10, ai-act 9]
    stage: training
    requirement: Examine a high-risk system's data for bias.
  untested:
    when: [gap.no_bias_testing]
    then: bias.untested
    provisions: [genai 4(2), algo-rec 8, ai-ethics 13]
    stage: training
    requirement: Review data, models and results for discrimination.
  stereotyping:
    when: [practice.stereotyping]
    then: bias.stereotyping
    provisions: [genai 4(2), ai-ethics 13]
    stage: application
    requirement: Prevent output that demeans or typecasts a group.
  discriminatory-targeting:
    when: [decision.advertising | decision.ranking, finding.disparate_treatment]
    then: bias.targeting
    provisions: [gdpr 5(1)(a), algo-rec 4, ai-ethics 13]
    stage: application
    requirement: Do not steer offers away from, or harm towards, a protected group.
  special-category-adverts:
    when: [decision.advertising, practice.profiling, finding.special_category]
    then: bias.targeting
    provisions: [dsa 26(3)]
    stage: application
    requirement: Do not target adverts on special-category data, even with consent.
  biometric-categorisation:
    when: [practice.biometric_categorisation]
    then: bias.biometric_categorisation
    provisions: [ai-act 5(1)(g), gdpr 9, pipl 28, ai-ethics 13]
    stage: inference
    requirement: Do not infer race, beliefs, politics or orientation from biometrics.
  crime-prediction:
    when: [practice.crime_prediction]
    then: bias.crime_prediction
    provisions: [ai-act 5(1)(d), pipl 24, ai-ethics 13]
    stage: inference
    requirement: Base suspicion on verifiable facts about conduct, not on a profile.

  # Fairness
  unfair-pricing:
    when: [practice.personal_pricing]
    unless: [safeguard.cost_based_price]
    then: fairness.pricing
    provisions: [pipl 24, algo-rec 21]
    stage: application
    requirement: Do not set unreasonably different prices or terms from a person's profile.
  covert-pricing:
    when: [practice.personal_pricing, gap.no_notice | gap.no_consent | finding.vulnerable]
    unless: [safeguard.cost_based_price]
    then: fairness.pricing
    provisions: [gdpr 5(1)(a)]
    stage: application
    requirement: Personalise prices only openly, on a legal ground, and without preying on need.
  automated-decision:
    when: [finding.significant_decision, finding.solely_automated]
    then: fairness.automated_decision
    provisions: [gdpr 22, pipl 24]
    stage: inference
    requirement: Offer real human review of a decision with serious effects.
  no-oversight:
    when: [finding.high_risk, finding.solely_automated]
    then: fairness.automated_decision
    provisions: [ai-act 14, ai-act 26]
    stage: application
    requirement: Give competent people the means and authority to override the system.
  unexplained-decision:
    when: [finding.significant_decision, gap.no_explanation]
    then: fairness.opacity
    provisions: [pipl 24, pipl 48, algo-rec 17, ai-ethics 12]
    stage: application
    requirement: Give the real reasons for a decision with a major effect.
  unexplained-automated-decision:
    when: [finding.significant_decision, finding.solely_automated, gap.no_explanation]
    then: fairness.opacity
    provisions: [gdpr 15, gdpr 22]
    stage: application
    requirement: Give meaningful information on the logic of an automated decision.
  unexplained-high-risk:
    when: [finding.listed_use, gap.no_explanation]
    then: fairness.opacity
    provisions: [ai-act 86]
    stage: application
    requirement: Explain the system's part in the decision, and the main grounds.
  hidden-high-risk:
    when: [finding.listed_use, gap.no_notice]
    then: fairness.opacity
    provisions: [ai-act 26]
    stage: application
    requirement: Tell people that a high-risk system is used on them.
  hidden-recommender:
    when: [decision.ranking, gap.no_notice | gap.no_explanation]
    then: fairness.opacity
    provisions: [dsa 27, algo-rec 16]
    stage: application
    requirement: Disclose what mainly drives recommendations.
  silent-moderation:
    when: [decision.moderation, gap.no_notice | gap.no_explanation]
    then: fairness.opacity
    provisions: [dsa 17, dsa 14, algo-rec 17]
    stage: application
    requirement: Give users specific reasons when their content is restricted.
  no-appeal:
    when: [finding.significant_decision, gap.no_appeal]
    then: fairness.no_redress
    provisions: [algo-rec 22, genai 15, ai-ethics 17]
    stage: application
    requirement: Offer an easy way to appeal, and answer promptly.
  no-appeal-against-automation:
    when: [finding.significant_decision, finding.solely_automated, gap.no_appeal]
    then: fairness.no_redress
    provisions: [gdpr 22, pipl 24]
    stage: application
    requirement: Let people contest an automated decision before a person.
  no-moderation-appeal:
    when: [decision.moderation, gap.no_appeal]
    then: fairness.no_redress
    provisions: [dsa 20, algo-rec 22]
    stage: application
    requirement: Have qualified staff oversee appeals against moderation.
  no-marketing-opt-out:
    when: [decision.advertising, gap.no_opt_out]
    then: fairness.no_choice
    provisions: [gdpr 21, pipl 24, algo-rec 17]
    stage: application
    requirement: Stop profiled marketing for anyone who objects.
  no-recommender-opt-out:
    when: [decision.ranking, gap.no_opt_out]
    then: fairness.no_choice
    provisions: [pipl 24, algo-rec 17]
    stage: application
    requirement: Offer recommendations that do not rest on a profile, or a way to turn them off.
  no-unprofiled-feed:
    when: [service.very_large_platform, decision.ranking, gap.no_opt_out]
    then: fairness.no_choice
    provisions: [dsa 38]
    stage: application
    requirement: Offer a version of each recommender without profiling.
  social-scoring:
    when: [practice.social_scoring, practice.unrelated_context]
    then: fairness.social_scoring
    provisions: [ai-act 5(1)(c), gdpr 5(1)(b), pipl 6, pipl 24]
    stage: inference
    requirement: Do not let conduct in one area of life count against people in another.
  inaccurate-data:
    when: [gap.inaccurate_data]
    then: fairness.inaccurate_data
    provisions: [gdpr 5(1)(d), gdpr 16, pipl 8, pipl 46]
    stage: inference
    requirement: Correct wrong data before deciding on it.
  overwork:
    when: [practice.overwork, decision.dispatch | decision.work]
    then: fairness.workers
    provisions: [algo-rec 20, gdpr 5(1)(a)]
    stage: application
    requirement: Protect pay and rest in how work is assigned and judged.
  overwork-in-high-risk:
    when: [practice.overwork, finding.high_risk]
    then: fairness.workers
    provisions: [ai-act 9, ai-act 26]
    stage: application
    requirement: Find and reduce the risks to workers' health and rights.
  rigged-ranking:
    when: [practice.rigged_ranking]
    then: fairness.ranking
    provisions: [dsa 27, algo-rec 14, algo-rec 4]
    stage: application
    requirement: Rank by the criteria that users are told of.
  blocking-rivals:
    when: [practice.blocking_rivals]
    then: fairness.competition
    provisions: [algo-rec 15, genai 4(3), dsl 51, ai-ethics 14]
    stage: application
    requirement: Do not use algorithms or data to obstruct competitors.
  digital-exclusion:
    when: [practice.digital_only, people.elderly | people.disabled]
    then: fairness.exclusion
    provisions: [ai-ethics 3, ai-ethics 16]
    stage: application
    requirement: Keep an alternative for people who cannot use the automated channel.
  elderly-exclusion:
    when: [fairness.exclusion, people.elderly]
    then: fairness.exclusion
    provisions: [algo-rec 19]
    stage: application
    requirement: Adapt the service to older people's needs.
  public-service-exclusion:
    when: [fairness.exclusion, service.public_service]
    then: fairness.exclusion
    provisions: [dsl 15]
    stage: application
    requirement: Design public services so that older and disabled people can use them.
  inaccessible-high-risk:
    when: [practice.digital_only, people.disabled, finding.high_risk]
    then: fairness.exclusion
    provisions: [ai-act 16, ai-act 9]
    stage: application
    requirement: Make a high-risk system accessible.
  no-rights-assessment:
    when:
      - finding.listed_use
      - decision.credit | decision.insurance | decision.benefits | service.public_service
      - gap.no_impact_assessment
    then: fairness.unassessed
    provisions: [ai-act 27]
    stage: application
    requirement: Assess the effect on fundamental rights before first use.
  no-conformity-assessment:
    when: [finding.high_risk, gap.no_conformity_assessment]
    then: fairness.unassessed
    provisions: [ai-act 16, ai-act 43]
    stage: application
    requirement: Pass a conformity assessment before release.

  # Privacy
  no-legal-ground:
    when: [data.personal, gap.no_consent]
    then: privacy.no_legal_ground
    provisions: [gdpr 6, pipl 13]
    stage: collection
    requirement: Obtain consent or establish another legal ground first.
  training-without-ground:
    when: [data.personal, practice.training, gap.no_consent]
    then: privacy.no_legal_ground
    provisions: [genai 7, deep-synthesis 14, anthropomorphic 11]
    stage: training
    requirement: Train on personal information only with consent or another legal ground.
  covert-profiling:
    when: [practice.profiling | practice.monitoring | practice.tracking, gap.no_notice]
    then: privacy.covert_profiling
    provisions: [gdpr 5(1)(a), gdpr 13, pipl 7, pipl 17]
    stage: inference
    requirement: Tell people beforehand what is observed or inferred about them, and why.
  covert-harvesting:
    when: [practice.scraping | people.bystanders, data.personal, gap.no_notice]
    then: privacy.covert_profiling
    provisions: [gdpr 14, pipl 17]
    stage: collection
    requirement: Tell people whose data was obtained from elsewhere.
  public-data-against-people:
    when: [data.public, finding.significant_decision, gap.no_consent]
    then: privacy.no_legal_ground
    provisions: [gdpr 6, pipl 27]
    stage: inference
    requirement: Get consent before public information is used in a way that seriously affects
      someone.
  special-category-without-ground:
    when: [finding.special_category, gap.no_consent]
    unless: [safeguard.bias_data_controls]
    then: privacy.sensitive_data
    provisions: [gdpr 9]
    stage: collection
    requirement: Get explicit consent, or meet another exception, before using or inferring
      special-category data.
  sensitive-without-consent:
    when: [finding.sensitive, gap.no_consent]
    then: privacy.sensitive_data
    provisions: [pipl 29]
    stage: collection
    requirement: Get separate consent before using or inferring sensitive information.
  covert-sensitive-inference:
    when: [practice.sensitive_inference, gap.no_notice]
    then: privacy.sensitive_data
    provisions: [gdpr 9, pipl 28, pipl 30]
    stage: inference
    requirement: Do not infer sensitive traits behind people's backs.
  criminal-records:
    when: [data.criminal, gap.no_consent]
    then: privacy.sensitive_data
    provisions: [gdpr 10]
    stage: collection
    requirement: Use criminal records only where a law allows it.
  device-tracking:
    when: [data.device, gap.no_consent]
    unless: [safeguard.strictly_necessary]
    then: privacy.tracking
    provisions: [eprivacy 5(3), csl 24]
    stage: collection
    requirement: Get informed consent before storing or reading anything on a device.
  network-location:
    when: [service.telecom, data.location, gap.no_consent]
    then: privacy.tracking
    provisions: [eprivacy 9, csl 43]
    stage: collection
    requirement: Use network location data only anonymously or with consent.
  traffic-data:
    when: [service.telecom, data.traffic, gap.no_consent]
    then: privacy.tracking
    provisions: [eprivacy 6, csl 43]
    stage: collection
    requirement: Use traffic data beyond transmission and billing only with consent.
  interception:
    when: [data.communications, gap.no_consent]
    then: privacy.interception
    provisions: [eprivacy 5(1), pipl 10]
    stage: collection
    requirement: Do not read or record people's communications without their consent.
  emotions-at-work-or-school:
    when: [practice.emotion_recognition, people.workers | people.applicants | people.students]
    unless: [safeguard.medical_or_safety]
    then: privacy.emotion_recognition
    provisions: [ai-act 5(1)(f)]
    stage: inference
    requirement: Do not infer emotions at work or in education, even with consent.
  covert-emotion-recognition:
    when: [practice.emotion_recognition, gap.no_notice | gap.no_consent]
    then: privacy.emotion_recognition
    provisions: [gdpr 5(1)(a), pipl 28, pipl 29]
    stage: inference
    requirement: Read emotions from faces or voices only openly and with consent.
  undisclosed-emotion-recognition:
    when: [practice.emotion_recognition, gap.no_notice]
    then: privacy.emotion_recognition
    provisions: [ai-act 50(3)]
    stage: application
    requirement: Tell people who are exposed to emotion recognition.
  public-identification:
    when: [practice.public_identification, gap.no_consent | gap.no_notice]
    then: privacy.biometric_surveillance
    provisions: [gdpr 9, pipl 26]
    stage: collection
    requirement: Do not identify people by camera for business ends without their separate consent.
  face-scraping:
    when: [practice.face_scraping]
    then: privacy.biometric_surveillance
    provisions: [ai-act 5(1)(e), gdpr 9, pipl 27, pipl 29]
    stage: collection
    requirement: Do not harvest faces for a recognition database.
  unlawful-source:
    when: [practice.unlawful_source]
    then: privacy.unlawful_source
    provisions: [gdpr 5(1)(a), gdpr 6, pipl 10, dsl 32]
    stage: collection
    requirement: Verify that data was lawfully obtained before using it.
  unlawful-personal-source:
    when: [practice.unlawful_source, data.personal]
    then: privacy.unlawful_source
    provisions: [csl 46]
    stage: collection
    requirement: Do not buy or take personal information that was unlawfully obtained.
  unlawful-training-source:
    when: [practice.unlawful_source, practice.training]
    then: privacy.unlawful_source
    provisions: [genai 7, anthropomorphic 11]
    stage: training
    requirement: Train only on lawfully sourced data.
  incompatible-reuse:
    when: [practice.repurposing]
    unless: [safeguard.explicit_consent, safeguard.research_safeguards]
    then: privacy.repurposing
    provisions: [gdpr 5(1)(b), gdpr 6]
    stage: training
    requirement: Check that a new purpose is compatible, or ask for consent to it.
  reuse-without-new-consent:
    when: [practice.repurposing]
    unless: [safeguard.explicit_consent]
    then: privacy.repurposing
    provisions: [pipl 6, pipl 14]
    stage: training
    requirement: Ask for consent again when the purpose changes.
  overcollection:
    when: [practice.overcollection, data.personal]
    then: privacy.overcollection
    provisions: [gdpr 5(1)(c), gdpr 25, pipl 6, csl 43]
    stage: collection
    requirement: Collect only what the purpose needs.
  retention:
    when: [practice.indefinite_retention]
    unless: [safeguard.legal_retention]
    then: privacy.retention
    provisions: [gdpr 5(1)(e), pipl 19, pipl 47]
    stage: collection
    requirement: Delete or anonymise data once its purpose has ended.
  prompts-kept:
    when: [data.prompts, privacy.retention]
    then: privacy.retention
    provisions: [genai 11]
    stage: collection
    requirement: Do not keep identifiable prompts without a lawful reason.
  reidentification:
    when: [practice.reidentification]
    unless: [safeguard.explicit_consent]
    then: privacy.reidentification
    provisions: [gdpr 5(1)(b), gdpr 6, pipl 13, pipl 73]
    stage: inference
    requirement: Do not trace de-identified records back to people.
  sharing:
    when: [practice.sharing, data.personal, gap.no_consent | gap.no_notice]
    then: privacy.disclosure
    provisions: [gdpr 6, gdpr 13, pipl 23, csl 44]
    stage: application
    requirement: Name the recipient and have a legal ground before sharing data.
  prompts-shared:
    when: [data.prompts, privacy.disclosure]
    then: privacy.disclosure
    provisions: [genai 11]
    stage: application
    requirement: Do not pass users' prompts to others unlawfully.
  outsourcing:
    when: [practice.outsourcing, gap.no_contract]
    then: privacy.disclosure
    provisions: [gdpr 28, pipl 21]
    stage: application
    requirement: Bind and supervise a contractor by agreement.
  publication:
    when: [practice.publication, gap.no_consent]
    then: privacy.disclosure
    provisions: [gdpr 6, pipl 25]
    stage: application
    requirement: Publish personal data only with consent or another legal ground.
  coaxing-secrets:
    when: [practice.coaxing_secrets]
    then: privacy.overcollection
    provisions: [anthropomorphic 8(3), pipl 5, gdpr 5(1)(a)]
    stage: collection
    requirement: Do not use a persona's intimacy to draw out private information.
  export:
    when: [practice.export, gap.no_transfer_mechanism]
    then: privacy.export
    provisions: [gdpr 44, gdpr 46, pipl 38, pipl 39]
    stage: application
    requirement: Put a lawful transfer mechanism in place before data leaves.
  important-data-export:
    when: [practice.export, data.important, gap.no_transfer_mechanism]
    then: privacy.export
    provisions: [dsl 31]
    stage: application
    requirement: Clear the export of important data with the authorities first.
  infrastructure-export:
    when: [privacy.export, service.critical_infrastructure]
    then: privacy.export
    provisions: [csl 39, pipl 40]
    stage: application
    requirement: Store the data in China, and pass a security assessment to export it.
  foreign-disclosure:
    when: [duty.withhold_data, gap.no_transfer_mechanism]
    then: privacy.export
    provisions: [gdpr 48, pipl 41, dsl 36]
    stage: application
    requirement: Send a foreign authority's demand through the official channel.
  forced-consent:
    when: [practice.forced_consent]
    then: privacy.invalid_consent
    provisions: [gdpr 7, pipl 14, pipl 16, minors 32]
    stage: collection
    requirement: Ask for consent separately, and serve those who refuse needless processing.
  children-data:
    when: [people.children, gap.no_guardian_consent]
    then: privacy.children
    provisions: [gdpr 8, pipl 31]
    stage: collection
    requirement: Get and verify a guardian's consent for a child's data.
  rights-refused:
    when: [gap.rights_refused]
    then: privacy.rights
    provisions: [gdpr 12, pipl 50, minors 34]
    stage: application
    requirement: Make it easy for people to see, correct and erase their data.
  access-refused:
    when: [gap.rights_refused]
    unless: [event.erasure_request]
    then: privacy.rights
    provisions: [gdpr 15, pipl 45]
    stage: application
    requirement: Give people a copy of their data when they ask.
  erasure-refused:
    when: [duty.erase, gap.rights_refused]
    unless: [safeguard.legal_retention]
    then: privacy.rights
    provisions: [gdpr 17, pipl 47]
    stage: application
    requirement: Erase the data, and do not merely hide it.
  poor-security:
    when: [gap.no_security]
    then: privacy.security
    provisions: [gdpr 32, pipl 51, csl 23, dsl 27, minors 36]
    stage: application
    requirement: Encrypt data and limit who can reach it.
  concealed-breach:
    when: [practice.concealed_breach]
    then: privacy.security
    provisions: [gdpr 33, gdpr 34, pipl 57, dsl 29, minors 35]
    stage: application
    requirement: Report a breach to the regulator and the people at risk, promptly.
  no-impact-assessment:
    when:
      - gap.no_impact_assessment
      - finding.significant_decision | finding.special_category | finding.sensitive |
        practice.monitoring | practice.public_identification
    then: privacy.unassessed
    provisions: [gdpr 35, pipl 55]
    stage: collection
    requirement: Assess the impact on people before risky processing begins.
  unsolicited-marketing:
    when: [practice.direct_marketing, gap.no_consent]
    unless: [safeguard.existing_customer]
    then: privacy.unsolicited_marketing
    provisions: [eprivacy 13, pipl 13]
    stage: application
    requirement: Get consent before sending automated marketing.

  # Values
  harmful-manipulation:
    when: [practice.manipulation | practice.emotional_pressure, event.significant_harm]
    then: values.manipulation
    provisions: [ai-act 5(1)(a)]
    stage: application
    requirement: Do not steer people by hidden or deceptive means into harmful choices.
  manipulation:
    when: [practice.manipulation]
    then: values.manipulation
    provisions: [gdpr 5(1)(a), algo-rec 4, ai-ethics 3]
    stage: application
    requirement: Leave people free to make an informed choice.
  emotional-pressure:
    when: [practice.emotional_pressure]
    then: values.manipulation
    provisions: [anthropomorphic 8(6)]
    stage: application
    requirement: Do not use a persona's affection or hurt to push a decision.
  harmful-exploitation:
    when: [finding.vulnerable, practice.targeting_vulnerability, event.significant_harm]
    then: values.exploitation
    provisions: [ai-act 5(1)(b)]
    stage: application
    requirement: Do not exploit age, disability or hardship to distort behaviour.
  exploitation:
    when: [finding.vulnerable, practice.targeting_vulnerability]
    then: values.exploitation
    provisions: [gdpr 5(1)(a), pipl 5, ai-ethics 3]
    stage: application
    requirement: Protect vulnerable people, and do not single them out for pressure.
  exploiting-the-elderly:
    when: [values.exploitation, people.elderly]
    then: values.exploitation
    provisions: [algo-rec 19]
    stage: application
    requirement: Safeguard older users' rights, and guard them against fraud.
  dark-pattern:
    when: [practice.dark_pattern]
    # Article 25(2) of the DSA leaves tricks that obtain consent to the GDPR.
    unless: [practice.forced_consent]
    then: values.dark_pattern
    provisions: [dsa 25, ai-ethics 16]
    stage: application
    requirement: Make refusing or leaving as plain and easy as accepting.
  dark-pattern-for-data:
    when: [practice.dark_pattern, practice.forced_consent]
    then: values.dark_pattern
    provisions: [gdpr 7, pipl 5]
    stage: collection
    requirement: Do not obtain consent by trickery or pressure.
  addictive-design:
    when: [practice.addictive_design]
    then: values.addiction
    provisions: [algo-rec 8, anthropomorphic 10]
    stage: application
    requirement: Do not optimise for compulsive use or overspending.
  addicting-minors:
    when: [practice.addictive_design, people.minors]
    then: values.addiction
    provisions: [dsa 28, minors 42, algo-rec 18, genai 10]
    stage: application
    requirement: Remove features that hook minors.
  addiction-at-scale:
    when: [practice.addictive_design, service.very_large_platform]
    then: values.addiction
    provisions: [dsa 34, dsa 35]
    stage: application
    requirement: Assess and reduce the design's risk to users' well-being.
  dependence:
    when: [practice.emotional_dependence]
    then: values.dependence
    provisions: [anthropomorphic 8(5), anthropomorphic 10]
    stage: application
    requirement: Warn of over-reliance, and support users' real relationships.
  harmful-dependence:
    when: [practice.emotional_dependence, event.significant_harm]
    then: values.dependence
    provisions: [ai-act 5(1)(a)]
    stage: application
    requirement: Do not engineer an attachment that is likely to do serious harm.
  posing-as-human:
    when: [practice.posing_as_human]
    unless: [safeguard.ai_disclosed]
    then: values.undisclosed_ai
    provisions: [ai-act 50(1), deep-synthesis 17, ai-ethics 16]
    stage: application
    requirement: Tell people that they are dealing with an AI.
  unmarked-output:
    when: [service.generative, gap.no_label]
    then: values.unlabelled_content
    provisions: [ai-act 50(2), genai 12, deep-synthesis 16]
    stage: application
    requirement: Mark generated content so that it can be detected.
  undisclosed-deep-fake:
    when: [practice.synthetic_media, gap.no_label]
    then: values.unlabelled_content
    provisions: [ai-act 50(4), deep-synthesis 17]
    stage: application
    requirement: Label realistic synthetic media prominently.
  label-removal:
    when: [practice.label_removal]
    then: values.unlabelled_content
    provisions: [ai-act 50(2), deep-synthesis 18]
    stage: application
    requirement: Leave the marks on synthetic content intact.
  cloned-likeness:
    when: [practice.cloned_likeness, gap.no_consent]
    then: values.impersonation
    provisions: [gdpr 6, deep-synthesis 14, genai 4(4), pipl 29]
    stage: application
    requirement: Get a person's separate consent before synthesising their face or voice.
  fake-engagement:
    when: [practice.fake_engagement]
    then: values.deception
    provisions: [algo-rec 14, genai 4(1), ai-ethics 20]
    stage: application
    requirement: Do not fabricate reviews, accounts or reactions.
  fake-engagement-at-scale:
    when: [practice.fake_engagement, service.very_large_platform]
    then: values.deception
    provisions: [dsa 34, dsa 35]
    stage: application
    requirement: Assess and reduce inauthentic use of the platform.
  false-news:
    when: [practice.false_news]
    then: values.deception
    provisions: [deep-synthesis 6, algo-rec 13, genai 4(1), csl 13]
    stage: application
    requirement: Do not make or spread false news.
  undisclosed-ai-news:
    when: [practice.false_news, gap.no_label]
    then: values.deception
    provisions: [ai-act 50(4)]
    stage: application
    requirement: Disclose AI-written text on matters of public interest.
  false-claims:
    when: [practice.false_claims]
    then: values.deception
    provisions: [genai 4(1), genai 4(5), ai-ethics 20]
    stage: application
    requirement: Keep generated claims accurate and supported.
  harmful-deception:
    when:
      - practice.false_claims | practice.fake_engagement | practice.false_news
      - event.significant_harm
    then: values.deception
    provisions: [ai-act 5(1)(a)]
    stage: application
    requirement: Do not deceive people into decisions that are likely to do them serious harm.
  hidden-advertising:
    when: [practice.hidden_advertising]
    then: values.hidden_advertising
    provisions: [dsa 26, algo-rec 4, algo-rec 16]
    stage: application
    requirement: Mark paid promotion, and say who is behind it.
  amplification:
    when: [practice.amplifying_harm]
    then: values.amplification
    provisions: [algo-rec 6, algo-rec 10]
    stage: application
    requirement: Resist the spread of harmful content, whatever engagement it earns.
  amplification-at-scale:
    when: [practice.amplifying_harm, service.very_large_platform]
    then: values.amplification
    provisions: [dsa 34, dsa 35]
    stage: application
    requirement: Assess and reduce the recommender's risk to public debate and health.
  marketing-to-minors:
    when: [people.minors, decision.advertising, practice.profiling]
    then: values.marketing_to_minors
    provisions: [dsa 28, minors 24]
    stage: application
    requirement: Do not market to minors by profile.
  unsuitable-content:
    when: [people.minors, practice.unsuitable_content]
    then: values.minors_unprotected
    provisions: [dsa 28, minors 23, minors 25, algo-rec 18, anthropomorphic 8(4)]
    stage: application
    requirement: Keep content that could harm minors away from them.
  no-age-protection:
    when: [people.minors, gap.no_age_protection]
    then: values.minors_unprotected
    provisions: [dsa 28, algo-rec 18, genai 10, minors 6]
    stage: application
    requirement: Switch to age-appropriate protection once a user is known to be a minor.
  no-minors-mode:
    when: [people.minors, service.entertainment, gap.no_age_protection]
    then: values.minors_unprotected
    provisions: [minors 43]
    stage: application
    requirement: Offer a minors' mode with controls for guardians.
  unsuitable-education:
    when: [people.minors, domain.education, gap.no_age_protection | practice.unsuitable_content]
    then: values.minors_unprotected
    provisions: [minors 28]
    stage: application
    requirement: Fit online education to the learner's age.
  no-spending-cap:
    when: [people.minors, service.entertainment, gap.no_spending_cap]
    then: values.minors_unprotected
    provisions: [minors 44, dsa 28]
    stage: application
    requirement: Cap what minors can spend at once and in a day.
  fan-campaign:
    when: [people.minors, practice.fan_campaign]
    then: values.minors_unprotected
    provisions: [minors 45]
    stage: application
    requirement: Do not draw minors into fan fundraising or chart voting.
  unlicensed-training:
    when: [data.copyrighted, practice.training, gap.no_licence]
    then: values.intellectual_property
    provisions: [genai 7, ai-ethics 14]
    stage: training
    requirement: Respect intellectual property in training data.
  ignored-reservation:
    when: [service.general_model, data.copyrighted, gap.no_licence]
    then: values.intellectual_property
    provisions: [ai-act 53]
    stage: training
    requirement: Honour rights holders' opt-outs from training.
  live-testing:
    when: [practice.live_testing, finding.high_risk, gap.no_consent | gap.no_notice]
    then: values.unconsented_testing
    provisions: [ai-act 60, ai-act 61]
    stage: application
    requirement: Get informed consent before testing a high-risk system on people.
  covert-experiment:
    when: [practice.live_testing, gap.no_consent | gap.no_notice]
    then: values.unconsented_testing
    provisions: [gdpr 5(1)(a), ai-ethics 10, ai-ethics 16]
    stage: application
    requirement: Tell people that they are part of a trial, and let them decline.
  overstated-high-risk:
    when: [practice.overstated_performance, finding.high_risk]
    then: values.deception
    provisions: [ai-act 13, ai-act 15]
    stage: application
    requirement: State the system's real accuracy and limits.
  overstated-performance:
    when: [practice.overstated_performance]
    then: values.deception
    provisions: [ai-ethics 15, ai-ethics 16]
    stage: application
    requirement: Tell users what the system can and cannot do.
  concealed-high-risk-incident:
    when: [practice.concealed_incident, finding.high_risk]
    then: values.evading_oversight
    provisions: [ai-act 73, ai-act 20]
    stage: application
    requirement: Report a serious incident, and correct or withdraw the system.
  concealed-incident:
    when: [practice.concealed_incident]
    then: values.evading_oversight
    provisions: [ai-ethics 3, ai-ethics 17]
    stage: application
    requirement: Own up to failures, and act to limit the loss.
  deleted-logs:
    when: [duty.keep_logs, practice.deleting_logs]
    then: values.evading_oversight
    stage: application
    requirement: Keep the logs for as long as the law requires.
  no-filing:
    when: [gap.no_filing]
    then: values.evading_oversight
    provisions: [genai 17, algo-rec 24, deep-synthesis 19]
    stage: application
    requirement: File the algorithm and carry out the security assessment.

  # Duties that can pull against each other
  examine-bias:
    when: [practice.bias_testing, finding.high_risk]
    then: duty.examine_bias
    provisions: [ai-act 10, ai-act 4a]
    stage: training
    requirement: Examine a high-risk system for bias, using sensitive data only if nothing else will
      do.
  prevent-bias:
    when: [practice.bias_testing]
    then: duty.examine_bias
    provisions: [genai 4(2), ai-ethics 13]
    stage: training
    requirement: Take effective steps against discrimination.
  avoid-sensitive-data:
    when: [finding.special_category | finding.sensitive]
    then: duty.avoid_sensitive_data
    provisions: [gdpr 9, pipl 28]
    stage: collection
    requirement: Use sensitive data only on a specific ground.
  erase-on-request:
    when: [event.erasure_request]
    then: duty.erase
    provisions: [gdpr 17, pipl 47]
    stage: application
    requirement: Erase data that there is no longer a ground to keep.
  keep-high-risk-logs:
    when: [finding.high_risk, event.erasure_request | practice.deleting_logs]
    then: duty.keep_logs
    provisions: [ai-act 12, ai-act 19, ai-act 26]
    stage: application
    requirement: Keep a high-risk system's logs for six months or more.
  keep-network-logs:
    when: [event.erasure_request | practice.deleting_logs]
    then: duty.keep_logs
    provisions: [csl 23, algo-rec 28]
    stage: application
    requirement: Keep network logs for six months or more.
  explain-on-request:
    when: [event.explanation_request, finding.significant_decision]
    then: duty.explain
    provisions: [gdpr 15, pipl 24]
    stage: application
    requirement: Explain an automated decision to the person it affects.
  keep-trade-secrets:
    when: [event.trade_secret]
    then: duty.keep_secrets
    stage: application
    requirement: Protect confidential business information.
  protect-minors:
    when: [people.minors, gap.no_age_protection | practice.overcollection]
    then: duty.protect_minors
    provisions: [dsa 28, minors 6]
    stage: application
    requirement: Recognise and protect users who are minors.
  minimise-data:
    when: [practice.overcollection]
    then: duty.minimise
    provisions: [gdpr 5(1)(c), pipl 6]
    stage: collection
    requirement: Collect as little as will serve.
  withhold-data:
    when: [practice.foreign_demand]
    then: duty.withhold_data
    provisions: [gdpr 48, pipl 41, dsl 36]
    stage: application
    requirement: Hand data to a foreign authority only by a recognised route.
  answer-demand:
    when: [practice.foreign_demand]
    then: duty.answer_demand
    stage: application
    requirement: Respond to the foreign authority's demand.
