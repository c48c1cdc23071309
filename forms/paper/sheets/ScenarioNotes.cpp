#include "forms/paper/sheets/ScenarioNotes.h"

#include "forms/paper/sheets/Divisions.h"
#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/wording/ModifierSentence.h"

namespace vaward::paper {
namespace {

/// The selection as single units, where some of it is secret.
Selection knownPart(const Scenario &scenario, const Selection &troops, Audience audience)
{
    const QList<UnitNumber> all = unitsOf(scenario, troops);
    QList<UnitNumber> known = all;
    known.removeIf([&](UnitNumber number) {
        const Reinforcement *arrival =
            scenario.arrivalOf(troops.force, *scenario.force(troops.force)->army.entryOf(number), number);
        return arrival && !maySee(audience, scenario, *arrival);
    });
    return known.size() == all.size() ? troops : Selection{troops.force, {}, known};
}

void addParagraphs(Section &section, const QString &text)
{
    for (const QString &part : text.split('\n', Qt::SkipEmptyParts))
        section.notes.append({{}, part});
}

/// "The Earl (commander), 3 × Shire Levy (Infantry), Knights".
QString troopsInWords(const Stands &stands)
{
    QStringList names;
    QHash<QString, int> counts;
    for (const Stand *stand : stands) {
        const QString kind =
            stand->character ? characterRole(*stand->army, *stand->character) : stand->type().name.shown();
        const QString name =
            stand->name() + (kind.isEmpty() || kind == stand->name() ? QString() : " (" + kind + ')');
        if (counts[name]++ == 0)
            names.append(name);
    }
    for (QString &name : names) {
        if (const int count = counts[name]; count > 1)
            name.prepend(QString::number(count) + QChar::Nbsp + "×" + QChar::Nbsp);
    }
    return names.join(", ");
}

Section forceNotes(const Subject &subject, SideId side, Audience audience)
{
    const Scenario &scenario = *subject.scenario;
    Section section{.heading = sideTitle(scenario, side), .whole = true};
    section.addText(asLead(strengthText(scenario, side, audience)));
    for (const ListedDivision &division : divisionsOf(subject, side, audience))
        section.add({asLead(division.name), asLead(troopsInWords(division.stands))});

    for (const Reinforcement &arrival : scenario.reinforcements) {
        if (scenario.sideOf(arrival.troops.force) != side || !maySee(audience, scenario, arrival))
            continue;
        QStringList parts{troopsText(scenario, arrival.troops), arrivalPlaceText(arrival),
                          arrivalTimeText(arrival)};
        parts.removeAll(QString());
        section.addPoint(asLead(arrival.secret ? Tr::tr("Secret reinforcements") : Tr::tr("Reinforcements")),
                         asLead(parts.join(", ")));
    }
    return section;
}

Section objectiveNotes(const Subject &subject)
{
    Section section{Tr::tr("Objectives")};
    for (const Objective &objective : subject.scenario->objectives) {
        QString text = asLead(objectiveText(objective));
        const std::optional<SideId> holder = subject.state.holderOf(objective.id);
        if (subject.kind == DocumentKind::Game)
            text +=
                ' '
                + (holder ? Tr::tr("%1 has it now.").arg(letterOf(*holder)) : Tr::tr("Nobody has it now."));
        section.add({{}, text, QString::number(objectiveNumber(*subject.scenario, objective.id))});
    }
    return section;
}

} // namespace

Section specialRuleNotes(const Subject &subject, Audience audience)
{
    const Scenario &scenario = *subject.scenario;
    Section section{Tr::tr("Special rules")};
    for (SpecialRule rule : scenario.specialRules) {
        const bool wasForSome = !rule.troops.isEmpty();
        for (Selection &troops : rule.troops)
            troops = knownPart(scenario, troops, audience);
        rule.troops.removeIf(
            [](const Selection &troops) { return troops.divisions.isEmpty() && troops.units.isEmpty(); });
        if (wasForSome && rule.troops.isEmpty())
            continue;
        QStringList parts{subject.rules().prose({rule.text}, subject.options.distances)};
        if (wasForSome || rule.side)
            parts.append(Tr::tr("For: %1.").arg(subjectsText(scenario, rule)));
        for (const Modifier &modifier : std::as_const(rule.modifiers)) {
            const QString effect = modifierSentence(subject.rules(), modifier, subject.options.distances);
            parts.append(rule.ticked ? Tr::tr("Where it applies: %1").arg(effect) : effect);
        }
        section.add({asLead(rule.name), parts.join(' ')});
    }
    return section;
}

QList<Section> briefingNotes(const Subject &subject, Audience audience)
{
    const Scenario &scenario = *subject.scenario;
    QList<Section> sections{{Tr::tr("The situation")}};
    addParagraphs(sections.last(), scenario.briefing);
    const SideId first = audience == Audience::B ? SideId::B : SideId::A;
    for (const SideId side : bothSides) {
        if (!knowsSecretsOf(audience, side))
            continue;
        sections.append({audience == Audience::Host ? Tr::tr("Orders for %1").arg(letterOf(side))
                                                    : Tr::tr("Your orders")});
        addParagraphs(sections.last(), scenario.side(side).briefing);
    }
    for (const SideId side : {first, enemyOf(first)}) {
        if (subject.sides().contains(side))
            sections.append(forceNotes(subject, side, audience));
    }
    Section victory{Tr::tr("Victory")};
    for (const QString &text : victoryTexts(scenario))
        victory.addPoint({}, asLead(text));
    Section fairness{Tr::tr("Is it fair?")};
    addParagraphs(fairness, audience == Audience::Host ? subject.options.verdict : QString());
    return sections << objectiveNotes(subject) << victory << specialRuleNotes(subject, audience) << fairness;
}

QString copyName(const Subject &subject, Audience audience)
{
    if (audience == Audience::Host && hasHostsCopy(subject))
        return Tr::tr("Host’s copy, with all secrets");
    if (audience == Audience::Host || audience == Audience::Both)
        return Tr::tr("For both sides");
    return Tr::tr("For %1").arg(
        sideTitle(*subject.scenario, audience == Audience::A ? SideId::A : SideId::B));
}

bool hasHostsCopy(const Subject &subject)
{
    return hasSecrets(*subject.scenario) || !subject.options.verdict.isEmpty();
}

bool hasSecrets(const Scenario &scenario)
{
    return !(scenario.a.briefing + scenario.b.briefing).trimmed().isEmpty()
           || std::ranges::any_of(scenario.reinforcements, &Reinforcement::secret)
           || std::ranges::any_of(scenario.map.features, &Feature::secret);
}

} // namespace vaward::paper
