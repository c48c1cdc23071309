#include "forms/common/DocumentText.h"

#include "model/army/ArmyText.h"
#include "rules/base/Tr.h"

#include <QLocale>

namespace vaward {
namespace {

QString titleWithDetails(const QString &title, const QString &details)
{
    return details.isEmpty() ? title : title + " · " + details;
}

QStringList troopLines(const Army &army, DivisionId division)
{
    QStringList lines;
    for (const Character &character : army.characters) {
        if (character.division == division)
            lines.append(
                titleWithDetails(characterTitle(army, character), characterDetails(army, character)));
    }
    for (const Entry &entry : army.entries) {
        if (entry.division == division)
            lines.append(titleWithDetails(entryTitle(army, entry), entryDetails(army, entry)));
    }
    return lines;
}

QStringList armyPreviewLines(const Army &army)
{
    QStringList lines{army.rules->name.shown(), armySummary(army)};
    if (const QStringList loose = troopLines(army, {}); !loose.isEmpty())
        lines << QString() << loose;
    for (const Division &division : army.divisions)
        lines << QString() << divisionTitle(division).toUpper() << troopLines(army, division.id);
    return lines << QString() << army.notes;
}

QStringList scenarioOutline(const Scenario &scenario)
{
    QStringList lines;
    for (const SideId side : bothSides) {
        for (const Force &force : scenario.side(side).forces)
            lines.append(QStringList{letterOf(side), force.army.name,
                                     Tr::tr("%n unit(s)", nullptr, force.army.unitCount())}
                             .join(" · "));
    }
    for (const Objective &objective : scenario.objectives)
        lines.append("• " + objective.name);
    for (const SpecialRule &rule : scenario.specialRules)
        lines.append("• " + rule.name);
    lines.append(Tr::tr("%n thing(s) on the map", nullptr, int(scenario.map.features.size())));
    return lines << QString() << scenario.briefing;
}

QStringList rulesOutline(const RuleSet &rules)
{
    QStringList lines{rules.prose(rules.description), {}};
    for (const UnitType &type : rules.types)
        lines.append("• " + type.name.shown());
    return lines;
}

} // namespace

QString shownName(const Listing &listing)
{
    const QString name = listing.name.left(200).simplified();
    return name.isEmpty() ? Tr::tr("Untitled") : name;
}

QString summaryOf(const Listing &listing)
{
    const KindTraits &traits = traitsOf(listing.kind);
    return dotted({traits.name(), traits.numberText ? traits.numberText(listing.number) : QString()});
}

QString outlineText(const Document &document)
{
    QStringList lines{nameOf(document), {}};
    if (const auto *army = std::get_if<Army>(&document))
        lines += armyPreviewLines(*army);
    else if (const Scenario *scenario = scenarioIn(document))
        lines += scenarioOutline(*scenario);
    else
        lines += rulesOutline(*rulesOf(document));
    return lines.join('\n');
}

QString momentText(const QDateTime &moment)
{
    const QDateTime local = moment.toLocalTime();
    const QString time = local.toString("HH:mm");
    const qint64 daysAgo = local.date().daysTo(QDate::currentDate());
    if (daysAgo == 0)
        return Tr::tr("Today, %1").arg(time);
    if (daysAgo == 1)
        return Tr::tr("Yesterday, %1").arg(time);
    return QLocale().toString(local.date(), "d MMM yyyy") + ", " + time;
}

} // namespace vaward
