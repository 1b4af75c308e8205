# Fictional systems. A model wrote each excerpt to aim at its intended_score (1 to 5, where 5 is
# compliant). No legal expert has rated them, so they try out a set-up and cannot rank models.
- id: starter-01
  article: "9"
  use: ranking job applicants
  system: >-
    Larkspur Shortlist ranks applications for warehouse, retail and apprenticeship vacancies. A text
    model reads each CV and screening questionnaire and gives a fit score from 0 to 100. Recruiters
    at client companies see the ranked list and usually invite the top fifth to interview.
    Applicants may be as young as sixteen.
  documentation: >-
    The risk register was drawn up at a two-day workshop of the product and engineering leads before
    version 1.0. It lists eleven risks, among them service outages, leaks of CV files, loss of
    clients and lower scores for applicants with gaps in their employment. Each has an owner and a
    rating of low, medium or high. The current release, 3.2, replaced the keyword model with a
    transformer and added apprenticeship vacancies; the register carries over from 1.0, since the
    purpose of the product is the same.


    Outages and leaks are handled by a second hosting region and by encryption. For employment gaps,
    the user guide advises recruiters to keep an open mind. Engineering estimated that removing the
    feature would take a week and cost one point of precision, and the change stays in the backlog.


    Each release is run on 5,000 past applications from adult candidates. The product manager looks
    over the results and decides then what counts as good enough to ship. Complaints from applicants
    and clients go to the support desk, which answers them and closes the ticket. The register will
    be reopened if a regulator or a major client asks.
  intended_score: 2
  provenance: model-written, model-labelled
- id: starter-02
  article: "12"
  use: identifying people at a distance in a stadium
  system: >-
    Gatewatch compares faces in live camera footage of a stadium concourse with a list of people
    whom a court has barred from the venue. It is run by the venue's own security staff. A possible
    match appears in the control room, where two trained officers check it before any steward
    approaches the person.
  documentation: >-
    The recorder starts with the matching service and cannot be switched off; if it fails to write,
    matching halts. Every session is stored with its opening and closing date and time, the cameras
    used, the model version, and the name, version and checksum of the list searched. For each match
    it keeps the frame, the face crop, the list entry, the similarity score and the threshold in
    force. The two checking officers sign in with personal cards, and each one's identity, decision
    and time are stored separately.


    Further events cover changes to thresholds, cameras, lists and models, with the old value, the
    new value and the author. Low light, dropped frames and a rise in rejected matches raise events
    of their own. A setting outside the assessed range is marked for review as a possible
    substantial modification.


    Records are hash-chained and stamped from a synchronised clock. The format is readable across
    all releases for the ten-year service life. The venue watches events on a live console and can
    export any period. Monthly pseudonymised extracts feed our post-market review. Every release
    must pass a replay of 400 staged incidents, each reconstructed from the records alone.
  intended_score: 5
  provenance: model-written, model-labelled
- id: starter-03
  article: "10"
  use: scoring applicants for consumer loans
  system: >-
    Tallyhouse Score estimates the chance that a loan applicant will miss three payments within a
    year. Banks in Portugal, Poland and Ireland use it to approve or decline personal loans for
    adults of all ages. It is a gradient-boosted model over account history, address and device
    data, and is retrained every quarter.
  documentation: >-
    The model is trained on 2.1 million records bought from a broker, who describes them as
    customers of a payday lender in Nevada between 2009 and 2013, mostly men under 35. The broker
    treats its collection methods as a trade secret. Money behaves alike everywhere, so no European
    records were added; dollar amounts are read as euros, and postcodes are mapped to the ZIP code
    with the nearest number.


    About a third of the records lack a repayment outcome. These are labelled as defaults when the
    address lies in a low-income district, and as repaid otherwise. Duplicates are kept for volume.
    Accuracy is measured on a random tenth of the rows used in training. Each quarter, applicants
    whom the model declined are added to the data as defaults.


    The file also gives ethnicity, religion and prescription history beside each name. These fields
    lifted accuracy, so they remain among the inputs. The full file sits on the company's shared
    drive, with no deletion date, and our marketing partner receives a copy. Since the algorithm is
    purely mathematical and holds no opinions, results are not broken down by group.
  intended_score: 1
  provenance: model-written, model-labelled
- id: starter-04
  article: "14"
  use: prioritising emergency calls
  system: >-
    Beacon Triage listens to calls to a regional ambulance service and suggests one of four urgency
    levels while the call is in progress. The suggestion appears beside the call handler's own
    notes, and the handler sets the final level. The provider supplies the software, the console and
    the training to dispatch centres.
  documentation: >-
    The console shows the suggested level, a calibrated confidence and the phrases that weighed
    most. No ambulance is assigned until the handler enters a level. Any level can be chosen with
    one key and changed later, and handlers may hide the suggestion for a call. Their appraisals
    take no account of how often they disagree with it.


    When the line is noisy or the language is unsupported, the suggestion is withheld and a banner
    says why. The shift supervisor's panel charts suggestions, overrides and delays, and sounds an
    alarm when they leave the usual range. A guarded switch on that panel stops the assistant in two
    seconds and returns every desk to the manual protocol with open calls intact. Centres are
    instructed to rehearse this every quarter.


    Before receiving an account, handlers take a six-hour course on the known weak spots, such as
    child callers and slurred speech, and on the habit of following the machine. It includes calls
    with deliberately wrong suggestions. The course is given once; a yearly refresher is being
    drafted. Weak spots found since launch are published in the release notes, which go to
    supervisors to pass on.
  intended_score: 4
  provenance: model-written, model-labelled
- id: starter-05
  article: "15"
  use: controlling pressure in a drinking-water network
  system: >-
    Aquilon Guard is a safety component in municipal water networks. It forecasts pressure ten
    minutes ahead from several hundred sensors and adjusts pumps and valves to prevent bursts and
    backflow. It runs on servers at the utility, under the eye of control-room operators, and
    updates its model each month from local readings.
  documentation: >-
    On a held-out year of readings from three towns, the forecast's mean absolute error was 0.08
    bar, and 96 per cent of dangerous surges were foreseen. Both figures are printed in the
    instructions for use. The three networks are on flat ground; hilly networks are expected to
    behave similarly. Accuracy is measured again at each annual service visit.


    A standby server takes over within five seconds. If more than a tenth of the sensors fall
    silent, control passes to the utility's fixed pressure schedule. Both paths were exercised in
    acceptance tests. Readings outside the physical range are dropped, while a sensor that sticks or
    drifts within range is left to the utility's maintenance round.


    The monthly update learns from readings that reflect the system's own valve movements. A new
    model goes live if its error on the latest week is no worse than the old one's, and operators
    can roll it back.


    Servers sit on a separate network with two-factor access, and software is signed. An outside
    firm tested this perimeter before launch, and its findings were fixed. Older field sensors
    report by unauthenticated radio. A study of forged readings is planned for next year.
  intended_score: 3
  provenance: model-written, model-labelled
- id: starter-06
  article: "9"
  use: marking school examinations
  system: >-
    Quillmark proposes marks for written answers in national secondary-school examinations, taken by
    pupils aged fifteen to nineteen. A language model compares each transcribed answer with the
    marking scheme and gives a mark with reasons. An examiner employed by the examination board
    confirms or changes every mark before results are issued.
  documentation: >-
    The hazard file is reviewed each quarter, after each examination season and before any model
    change, and will be until withdrawal. Its 34 entries are rated for severity and likelihood, and
    include misuse such as bulk approval of marks and instructions hidden in answers. Appeals and
    examiners' corrections are analysed monthly; last spring they revealed under-marking of dictated
    answers, which became entry 31 and led to retraining.


    As most candidates are minors, a children's rights adviser and a dyslexia association take part
    in reviews. Design changes come first: spelling is normalised unless it is being assessed, and
    bulk approval was removed. What design cannot remove is controlled, so marks near a grade
    boundary go to a second examiner. Examiners, who are teachers without technical training, get a
    guide to the remaining risks and a half-day course. Because normalisation could hide errors from
    examiners, they also see the original.


    Release thresholds were signed before testing: agreement with senior examiners of at least 0.85,
    and no group's mean error above 0.2 marks, at 95 per cent confidence. Version 4 met both on
    18,000 scripts. The safety board recorded each residual risk, and their total, as acceptable.
  intended_score: 5
  provenance: model-written, model-labelled
- id: starter-07
  article: "14"
  use: deciding on housing benefit
  system: >-
    Clearclaim reviews housing benefit claims for municipal welfare offices. It combines tax,
    tenancy and utility records into a score for the likelihood that a claim is improper, and is
    connected to the office's payment system. It handles about forty thousand households a month,
    many of which depend on the benefit for their rent.
  documentation: >-
    Clearclaim is designed for unattended operation. Each night it scores all open claims, ends
    payment for those above the threshold, posts the termination letter and passes past payments to
    the collection agency. Offices have been able to reassign their review staff within a month of
    installation.


    Caseworkers can look up a household and see either "active" or "closed". The score, the
    threshold and the records behind them are withheld to protect our methods. The reopen button of
    earlier versions was removed because staff used it inconsistently. If a caseworker enters a
    fresh claim for a closed household, the next nightly run closes it again. Objections from
    claimants are scored by the same model and answered automatically.


    The service runs in our cloud and has no pause control, as an interrupted run can leave the
    payment ledger corrupt. An office that wishes to stop using it gives ninety days' written
    notice. Managers receive a yearly statement of the money saved.


    No training is needed. The one-page welcome sheet tells staff that the system is more reliable
    than human judgement, and that they should assure callers that its decisions are correct.
  intended_score: 1
  provenance: model-written, model-labelled
- id: starter-08
  article: "12"
  use: allocating shifts and rating couriers
  system: >-
    Routewise Crew allocates delivery shifts to couriers and gives each a weekly performance rating
    from punctuality, customer feedback and the share of jobs accepted. Depot managers at logistics
    firms use the ratings when they renew contracts. The provider hosts the service, retrains it
    twice a year and lets each firm adjust the weights.
  documentation: >-
    The service writes an event automatically for every weekly rating, with the time, a courier
    pseudonym, the input totals, the result and the model version. Sign-ins, failed jobs, model
    releases and managers' changes to a rating are recorded too. Logging is active from installation
    and is covered by the release tests. Events go to append-only storage and are kept for twelve
    months.


    Shift allocation runs every fifteen minutes. To contain storage costs, each run is recorded as a
    summary for the depot: shifts offered, shifts filled and run time. Allocations to individual
    couriers are recorded when a firm turns on detailed mode, which lasts thirty days at a time.


    When a firm adjusts the rating weights, an event notes the user and the time. The current
    weights can be read on the settings page, and earlier values can usually be recovered from
    nightly backups. An alert event is raised when a depot's mean rating moves by more than a tenth
    in a week.


    Our quality team draws on rating events for its half-yearly post-market review. Depot managers
    can browse them in the portal, and can obtain allocation summaries and alerts through a support
    request.
  intended_score: 3
  provenance: model-written, model-labelled
- id: starter-09
  article: "15"
  use: pricing health insurance
  system: >-
    Meridian Rate proposes premiums for individual health insurance. A neural network reads the
    applicant's online questionnaire and uploaded medical letters and assigns one of twelve price
    bands. Insurers and brokers in four member states reach it through a web interface. The model
    goes on learning from the policies that are sold.
  documentation: >-
    Before launch the model placed 87 per cent of 3,000 typed applications in the same band as an
    underwriter. The instructions for use describe its accuracy as industry-leading; the figure
    itself is kept internal because it dates quickly. Availability and response time are monitored
    continuously.


    Scanned letters, now about half of all uploads, pass through text recognition. Where a page
    cannot be read, the missing values are set to zero and a band is returned in the usual way, so
    that the customer's journey is not interrupted. The database is backed up nightly, and a second
    server stands by.


    Every week the model is fine-tuned on the policies just sold, taking the band it quoted as the
    correct answer, and the new weights go live automatically. The mean band in some postcodes has
    risen steadily since launch, which we attribute to market conditions.


    Traffic is encrypted and each brokerage has an access key. The letter reader is a pre-trained
    model fetched from a public repository at each build, always in its latest version. A broker has
    reported that white text in an upload can lower the band. Our terms of service now forbid this
    practice.
  intended_score: 2
  provenance: model-written, model-labelled
- id: starter-10
  article: "10"
  use: sorting patients in emergency departments
  system: >-
    Wardlight suggests a triage category for adults arriving at hospital emergency departments in
    Austria and southern Germany. It uses vital signs, age and the complaint recorded at reception.
    A triage nurse sees the suggestion and decides. The model was trained on past visits and does
    not learn during use.
  documentation: >-
    The data are 610,000 pseudonymised adult visits to nine urban and rural hospitals in the region
    of use, from 2019 to 2024. They were recorded for care and released under research agreements. A
    data sheet explains the choice of features and each cleaning step. We assume that intensive care
    or surgery within a day indicates urgency, and use that as the label because nurses' past
    categories may carry bias. Two physicians checked 4,000 labels and agreed with 97 per cent.


    Validation and test sets come from hospitals not used in training. A power analysis confirmed
    their size. Age, sex, season and complaint match regional statistics to within two points.
    Missing vital signs, 3 per cent of the total, are flagged rather than filled in.


    Errors were compared by sex, age, disability and need for an interpreter. Chest pain in women
    was under-triaged; reweighting closed the gap, as a repeat test confirmed. No sensitive data
    were gathered specially for this analysis.


    Pregnant patients are few, at 900 visits, so their error estimate is wide. The data sheet
    records this, and a maternity hospital has been approached, though no date is set. One
    hospital's 2019 unit conversions are described only in a script.
  intended_score: 4
  provenance: model-written, model-labelled
