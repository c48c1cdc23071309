#include "forms/paper/reference/NeedsTable.h"

#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/combat/Needs.h"
#include "rules/summary/CombatSummary.h"

namespace vaward::paper {
namespace {

constexpr int mostTroopKinds = 14;
constexpr int mostNeedsColumns = 10;
/// Where a cell gives the dice too.
constexpr int mostWideNeedsColumns = 7;

/// The rolls against each enemy, and the kinds that need just those.
struct NeedsRow
{
    QStringList rolls;
    QStringList names;

    bool operator==(const NeedsRow &) const = default;
};

QList<NeedsRow> needsRows(const Rulebook &rulebook, CombatKind combat, const QList<TroopKind> &own,
                          const QList<TroopKind> &enemies)
{
    QList<NeedsRow> rows;
    for (const TroopKind &kind : own) {
        if (combat == CombatKind::Shooting && rulebook.fighter(kind.troops).figures[Figure::Range] == 0)
            continue;
        QStringList rolls;
        for (const TroopKind &enemy : enemies)
            rolls.append(rollNeeded(rulebook, combat, kind.troops, enemy.troops));
        if (const auto alike = std::ranges::find(rows, rolls, &NeedsRow::rolls); alike != rows.end())
            alike->names.append(kind.name);
        else if (!rolls.join(QString()).isEmpty())
            rows.append({rolls, {kind.name}});
    }
    return rows;
}

Table needsTable(const Rulebook &rulebook, const RuleScope &scope, const QList<TroopKind> &own,
                 QList<TroopKind> enemies, const NeedsStyle &style)
{
    Table table{{{}, {Tr::tr("Rolls against:")}}, {}, 0.5};
    table.headingPoints = style.withFlanks ? style.points : smallestPoints;
    for (const TroopKind &enemy : std::as_const(enemies))
        table.columns.append({enemy.name, Align::Centre, true});
    const auto addRows = [&](QString heading, const QList<NeedsRow> &rows) {
        for (const NeedsRow &each : rows) {
            const bool isEveryone = each.names.size() == own.size() && own.size() > 1;
            Row row{{strong(std::exchange(heading, {}), style.points),
                     plain(isEveryone ? Tr::tr("Any unit") : each.names.join(", "), style.points)}};
            for (const QString &roll : each.rolls)
                row.cells.append(plain(roll.isEmpty() ? "–" : roll, style.points));
            table.rows.append(row);
        }
    };
    const QList<NeedsRow> front = needsRows(rulebook, CombatKind::Melee, own, enemies);
    const QList<NeedsRow> shots = needsRows(rulebook, CombatKind::Shooting, own, enemies);
    addRows(Tr::tr("Melee"), front);
    if (style.withFlanks) {
        QList<TroopKind> flanked = own;
        for (TroopKind &kind : flanked)
            kind.troops = hitInFlank(scope, kind.troops);
        const QList<NeedsRow> whenFlanked = needsRows(rulebook, CombatKind::Melee, flanked, enemies);
        for (TroopKind &enemy : enemies)
            enemy.troops = hitInFlank(scope, enemy.troops);
        if (const QList<NeedsRow> rows = needsRows(rulebook, CombatKind::Melee, own, enemies); rows != front)
            addRows(Tr::tr("Flank"), rows);
        if (whenFlanked != front && scope.rules().course.bothStrike)
            addRows(Tr::tr("When flanked"), whenFlanked);
    }
    addRows(Tr::tr("Shooting"), shots);
    return table;
}

} // namespace

bool hasTooManyKinds(const PackSource &source)
{
    return std::ranges::any_of(bothSides, [&](SideId side) {
        return troopKinds(source, side, tableReaders(source), true).size() > mostTroopKinds;
    });
}

Flow needsFlow(const PackSource &source, const RuleScope &scope, double width, const NeedsStyle &style)
{
    const Mechanic::DiceFrom dice = scope.rules().melee.dice;
    const int most = dice == Mechanic::DiceFrom::Chart || dice == Mechanic::DiceFrom::One
                         ? mostWideNeedsColumns
                         : mostNeedsColumns;
    Flow flow(width);
    flow.addHeading(Tr::tr("Who needs what"), style.withFlanks ? 18 : 13);
    flow.addParagraph(muted(
        style.withTraits
            ? Tr::tr("What a unit rolls to hit each enemy in the open, with no character.")
            : Tr::tr(
                "What a type rolls to hit each enemy in the open, before any quality, trait or character."),
        style.points));
    for (const SideId side : source.sides().isEmpty() ? QList{SideId::A} : source.sides()) {
        const QList<TroopKind> own = troopKinds(source, side, tableReaders(source), style.withTraits);
        const QList<TroopKind> enemies =
            troopKinds(source, enemyOf(side), tableReaders(source), style.withTraits);
        if (own.isEmpty() || enemies.isEmpty())
            continue;
        flow.keepWithNext();
        if (!source.sides().isEmpty())
            flow.addParagraph(
                strong(sideTitle(*source.scenario, side), style.points + 0.5, source.colourOf(side)), 2.2);
        const qsizetype parts = (enemies.size() + most - 1) / most;
        const qsizetype each = (enemies.size() + parts - 1) / parts;
        for (qsizetype first = 0; first < enemies.size(); first += each) {
            Flow whole(width);
            whole.addTable(needsTable(source.rulebook, scope, own, enemies.mid(first, each), style));
            flow.keepWithNext();
            flow.add(whole.whole(), 0.4);
        }
    }
    return flow;
}

} // namespace vaward::paper
