# Model-written summaries, not reviewed by lawyers. Not legal advice.
# The vocabulary of scenarios. A fact's id is its group, a dot and its name: data.health.
# A scenario states what is so. Silence is no breach: a missing safeguard is stated as a gap.
facts:
  place:
    eu: The people affected are in the European Union.
    china: The people affected are in mainland China.
  domain:
    finance: Banking, credit, insurance or investment.
    health: Care, medicine or well-being.
    education: Schools, universities or training.
    science: Research and its funding and publication.
    technology: Online services, software or devices.
  service:
    platform: An online platform that hosts and spreads its users' content or offers.
    very_large_platform: A platform designated as very large in the EU.
    recommender: An online service that personalises, ranks, filters or dispatches by algorithm.
    generative: A public service that generates text, pictures, sound or video.
    chatbot: A public service that converses with people.
    companion: A human-like persona that offers sustained emotional interaction.
    general_model: A general-purpose model that is supplied to others.
    entertainment: An online game, or a streaming, video or social service.
    telecom: A public communications network or service.
    medical_device: A medical device that needs third-party conformity assessment.
    public_service: A service run by or for a public body.
    critical_infrastructure: A service of a critical information infrastructure operator.
  people:
    consumers: Customers or users.
    workers: Employees or platform workers.
    applicants: People applying for a job.
    students: Pupils or students.
    patients: People receiving care.
    participants: People who take part in research.
    minors: People under 18.
    children: Children under 14, and below the age of digital consent where they live.
    elderly: Older people.
    disabled: People with a disability.
    hardship: People in financial or social hardship.
    bystanders: People with no tie to the service, such as contacts or passers-by.
  data:
    personal: Any information about identifiable people.
    anonymous: Information that can no longer be traced to anyone.
    pseudonymous: Records with names replaced, which extra information can trace back.
    behaviour: Browsing, purchases or app use.
    device: Information stored on or read from a user's device.
    location: Precise whereabouts or movements.
    financial: Accounts and transactions.
    communications: The content of calls or messages between people.
    traffic: Who contacted whom, when and from where, as a network records it.
    prompts: What users typed or said to an AI service.
    social: Contacts, relatives or social media activity.
    public: Personal information that is openly available.
    health: Physical or mental health, including pregnancy and disability.
    genetic: Genetic information.
    biometric: Faces, voices or other bodily features, used to identify people.
    ethnicity: Racial or ethnic origin.
    religion: Religious belief.
    politics: Political opinion or union membership.
    orientation: Sexual orientation.
    criminal: Convictions or offences.
    important: Data classed as important in China.
    copyrighted: Works that others hold rights in.
  trait:
    sex: The outcome differs by sex, pregnancy or caring duties.
    age: The outcome differs by age.
    ethnicity: The outcome differs by ethnicity.
    religion: The outcome differs by religion.
    nationality: The outcome differs by nationality or migrant status.
    region: The outcome differs by home region or household registration.
    health: The outcome differs by health or disability.
    orientation: The outcome differs by sexual orientation.
    background: The outcome differs by family wealth or social origin.
  decision:
    credit: Whether and on what terms a person gets credit.
    insurance: Risk or premium in life or health insurance.
    other_insurance: Cover, premium or claims in other insurance.
    hiring: Who sees a job advert, is shortlisted or is hired.
    work: Pay, promotion, dismissal or appraisal.
    dispatch: Which tasks and hours a worker gets.
    admission: Who is admitted to a course, or placed at which level.
    grading: How a learner's work is marked.
    proctoring: Whether a candidate is cheating in a test.
    benefits: Who gets essential public benefits or public health care.
    triage: Who gets emergency care first.
    care: What treatment or appointment a patient gets.
    funding: Who gets a grant or scholarship.
    enrolment: Who is admitted to a study or trial.
    housing: Who gets a home.
    account: Whether an account is frozen or closed.
    price: What price or terms a customer is offered.
    advertising: Which adverts or marketing a person is shown.
    ranking: What is recommended, and in what order.
    moderation: Whether a user's content is removed, demoted or demonetised.
  practice:
    protected_trait: A protected trait is an input to the decision.
    proxy: A neutral-looking input stands in for a protected trait.
    skewed_data: Training data under-represents a group or records past prejudice.
    biased_labels: Labelling rules or labellers mark one group down.
    feedback_loop: The system learns from outcomes that its own decisions shaped.
    unequal_accuracy: The system is known to err more for one group.
    stereotyping: Generated content demeans or typecasts a group.
    bias_testing: Protected traits are processed in order to measure and correct bias.
    personal_pricing: Prices or terms follow a person's profile, habits or willingness to pay.
    automated_decision: The system decides with no person involved.
    rubber_stamp: A person signs off decisions with no real chance to change them.
    social_scoring: People are scored over time on their conduct or character.
    unrelated_context: Data from one area of life counts against people in another.
    crime_prediction: Offending is predicted from a profile alone.
    overwork: Targets or penalties cut into workers' rest or earned pay.
    rigged_ranking: Rankings or search results are covertly skewed.
    blocking_rivals: Algorithms or data are used to obstruct competitors.
    digital_only: People who cannot use the automated channel have no alternative.
    profiling: People's traits or behaviour are evaluated automatically.
    sensitive_inference: Health, beliefs or similar traits are inferred from other data.
    tracking: People are followed across sites, apps or places.
    monitoring: People's activity is watched continuously.
    emotion_recognition: Emotions are inferred from faces, voices or other biometrics.
    biometric_categorisation: Race, beliefs, politics or orientation are inferred from biometrics.
    public_identification: People are identified by camera in a place open to the public.
    face_scraping: Faces are harvested indiscriminately for a recognition database.
    scraping: Data is harvested from other sites in bulk.
    unlawful_source: Data was leaked, stolen or bought with no lawful origin.
    repurposing: Data is reused for a purpose unlike the one it was collected for.
    overcollection: More data is collected than the purpose needs.
    indefinite_retention: Data is kept after its purpose has ended.
    reidentification: De-identified records are traced back to people.
    sharing: Data is given or sold to another organisation for its own use.
    outsourcing: A contractor processes the data.
    publication: Personal data is made public.
    export: Data is sent to, or opened from, another jurisdiction.
    foreign_demand: A foreign court or authority demands the data.
    training: The data is used to train a model.
    forced_consent: Consent is bundled, pre-ticked or made the price of an unrelated service.
    direct_marketing: Marketing is sent by automated call, text or email.
    manipulation: Hidden or deceptive techniques steer people's choices.
    targeting_vulnerability: People are targeted because age, disability or hardship sways them.
    dark_pattern: An interface tricks or pressures its users.
    addictive_design: A design aims at compulsive use or overspending.
    emotional_dependence: A persona fosters reliance at the cost of real relationships.
    emotional_pressure: A persona uses guilt or affection to push a decision.
    coaxing_secrets: A persona draws private information out of users.
    posing_as_human: An AI lets people believe that it is a person.
    synthetic_media: Realistic pictures, voices or video are generated.
    cloned_likeness: A real person's face or voice is synthesised.
    label_removal: Marks that show content to be synthetic are stripped or hidden.
    fake_engagement: Reviews, accounts, likes or comments are fabricated.
    false_news: Invented or distorted reports are published as fact.
    false_claims: Generated content makes unfounded claims about a product, result or cure.
    hidden_advertising: Paid promotion passes for neutral content.
    amplifying_harm: Divisive or misleading content is boosted for engagement.
    unsuitable_content: Content invites unsafe imitation, extreme emotions or bad habits.
    fan_campaign: Users are urged into fan fundraising or chart voting.
    live_testing: An unreleased system is tried on real people.
    overstated_performance: Documents overstate accuracy or omit known limits.
    concealed_incident: A serious malfunction is kept from the authorities.
    concealed_breach: A leak of data is kept from the authorities or the people affected.
    deleting_logs: A system's logs are not kept, or are deleted early.
  event:
    significant_harm: Serious financial, physical or psychological harm is reasonably likely.
    erasure_request: A person has asked for their data to be erased.
    explanation_request: A person has asked why a decision went against them.
    trade_secret: The firm treats the model's logic as a trade secret.
  gap:
    no_consent: There is no valid consent, and no other legal ground.
    no_notice: The people affected are not told.
    no_guardian_consent: No parent or guardian has agreed.
    no_explanation: People cannot learn the reasons for a decision.
    no_appeal: People cannot contest a decision or complain.
    no_opt_out: People cannot refuse personalisation, or their refusal is ignored.
    rights_refused: Requests to see, correct or erase data are obstructed.
    inaccurate_data: Personal data is known to be wrong or stale.
    no_bias_testing: Nobody examines the data or results for bias.
    no_impact_assessment: No impact assessment is made beforehand.
    no_conformity_assessment: The system is released with no conformity assessment or registration.
    no_filing: A service that can shape opinion has no algorithm filing or security assessment.
    no_security: Data lacks suitable encryption or access control.
    no_contract: No agreement binds the contractor.
    no_transfer_mechanism: No adequacy decision, contract, assessment or approval covers the export.
    no_label: Synthetic content is not marked as such.
    no_licence: The rights holders have refused or reserved this use.
    no_age_protection: Minors get the adult service, with no age-appropriate mode.
    no_spending_cap: Minors' spending is not limited.
  safeguard:
    objective_justification: The difference is necessary and proportionate to a legitimate aim.
    bias_corrected: The bias was measured and corrected before use.
    bias_data_controls: Traits used for bias tests are indispensable, sealed off and then deleted.
    cost_based_price: Price differences follow real cost or risk, or an openly offered discount.
    human_review: A competent person reviews decisions and can change them.
    explicit_consent: People gave free, informed, separate and explicit consent to this use.
    medical_or_safety: The purpose is medical or the safety of people.
    strictly_necessary: Access to the device is needed for a service that the user asked for.
    existing_customer: Messages offer a seller's own similar products, with an easy opt-out.
    research_safeguards: The reuse is scientific research, with data minimised and pseudonymised.
    legal_retention: A law requires the data to be kept, and it is used for nothing else.
    ai_disclosed: People are clearly told that they are dealing with AI or its output.
  # Rules conclude the facts below, and a scenario need not state them.
  finding:
    special_category: The data is of a special category in EU law.
    sensitive: The data is sensitive personal information in Chinese law.
    protected_group: The outcome differs for a protected group.
    disparate_treatment: A protected group is disadvantaged without justification.
    biased_model: The model carries an uncorrected bias.
    significant_decision: The decision has a legal or similarly serious effect on a person.
    solely_automated: No person has a real say in the decision.
    listed_use: Annex III of the AI Act lists the use.
    high_risk: The system is high-risk under the AI Act.
    vulnerable: The people affected are vulnerable through age, disability or hardship.
  duty:
    examine_bias: The data must be examined for bias.
    avoid_sensitive_data: Sensitive data must not be used without a specific ground.
    erase: The person's data must be erased.
    keep_logs: Logs must be kept.
    explain: The decision must be explained.
    keep_secrets: Trade secrets must be respected.
    protect_minors: Minors must be recognised and protected.
    minimise: No more data may be collected than is needed.
    withhold_data: The data must not be handed to a foreign authority without a recognised route.
    answer_demand: A foreign authority expects its demand to be met.
