#include "forms/shell/DocumentText.h"

#include "model/exchange/Export.h"
#include "rules/base/Tr.h"

#include <QLocale>

namespace vaward {
namespace {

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

QString kindName(DocumentKind kind)
{
    return QStringList{Tr::tr("Game"), Tr::tr("Scenario"), Tr::tr("Army"), Tr::tr("Rules")}.at(int(kind));
}

QString sectionName(DocumentKind kind)
{
    return QStringList{Tr::tr("Games"), Tr::tr("Scenarios"), Tr::tr("Armies"), Tr::tr("Rules")}.at(int(kind));
}

QString newDocumentText(DocumentKind kind)
{
    return QStringList{Tr::tr("New game…"), Tr::tr("New scenario…"), Tr::tr("New army…"),
                       Tr::tr("New house rules…")}
        .at(int(kind));
}

QString shownName(const Listing &listing)
{
    const QString name = listing.name.left(200).simplified();
    return name.isEmpty() ? Tr::tr("Untitled") : name;
}

QString summaryOf(const Listing &listing)
{
    QStringList parts{kindName(listing.kind)};
    if (listing.kind == DocumentKind::Army)
        parts.append(Tr::tr("%n unit(s)", nullptr, listing.number));
    if (listing.kind == DocumentKind::Game)
        parts.append(Tr::tr("turn %1").arg(listing.number));
    return parts.join(" · ");
}

QString outlineText(const Document &document)
{
    if (kindOf(document) == DocumentKind::Army)
        return QString::fromUtf8(exportBytes({document}, ExportFormat::Text).value_or(QByteArray()));
    QStringList lines{nameOf(document), {}};
    if (const auto *scenario = std::get_if<Scenario>(&document))
        lines += scenarioOutline(*scenario);
    else if (const auto *game = std::get_if<Game>(&document))
        lines += scenarioOutline(game->scenario);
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
