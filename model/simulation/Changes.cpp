#include "model/simulation/Changes.h"

#include "model/army/ArmyParts.h"
#include "model/army/ArmyTroops.h"
#include "model/army/UnitEdits.h"
#include "model/game/state/PieceWords.h"
#include "model/game/state/TableLayout.h"
#include "model/scenario/ScenarioEdits.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// A change for each of 1 to `most`, in steps that widen.
ChangeLadder ladderUpTo(int most, const std::function<Change(int)> &changeBy)
{
    ChangeLadder ladder;
    for (int amount = 1; amount < most; amount += 1 + amount / 6)
        ladder.append(changeBy(amount));
    if (most > 0)
        ladder.append(changeBy(most));
    return ladder;
}

Army &armyIn(Scenario &scenario, ForceId force)
{
    return findById(scenario.side(*scenario.sideOf(force)).forces, force)->army;
}

void removeUnits(Scenario &scenario, const Selection &troops)
{
    Army &army = armyIn(scenario, troops.force);
    for (const UnitNumber number : troops.units)
        removeParts(army, {splitOff(army, number)});
    dropMissingTroops(scenario);
}

/// They stand in the block of the entry's last unit, and share its special rules, starting hits and player.
void addUnitsTo(Scenario &scenario, ForceId force, EntryId id, int count)
{
    Army &army = armyIn(scenario, force);
    const Entry before = *findById(army.entries, id);
    setCount(army, id, before.count() + count);
    const QList<UnitNumber> added = findById(army.entries, id)->numbers.mid(before.count());
    const auto widen = [&](Selection &troops) {
        if (troops.force == force && troops.units.contains(before.numbers.last()))
            troops.units += added;
    };
    for (Feature &feature : scenario.map.features)
        widen(feature.troops);
    for (SpecialRule &rule : scenario.specialRules)
        std::ranges::for_each(rule.troops, widen);
    for (StartingHits &hurt : scenario.startingHits)
        widen(hurt.troops);
    for (Player &player : scenario.players)
        std::ranges::for_each(player.troops, widen);
}

/// Finds each way to help the weaker side, in steps from slight to drastic.
class LadderMaker
{
public:
    LadderMaker(const Battlefield &battlefield, const Tally &tally)
        : m_game(battlefield.deployed()), m_scenario(m_game.scenario()), m_tally(tally),
          m_strong(tally.wins().leader()), m_weak(enemyOf(m_strong))
    {}

    QList<ChangeLadder> all() const
    {
        QList<ChangeLadder> ladders{moreMorale(), lessMorale(), fewerUnits(), moreUnits(), turnsBy(-1),
                                    turnsBy(1),   headStart(),  firstMove(),  lessWorth()};
        for (const Reinforcement &arrival : m_scenario.reinforcements)
            ladders.append(otherArrival(arrival));
        if (std::ranges::count(m_game.setup().arrivals, m_strong, &Setup::Arrival::side) == 0)
            ladders.append(heldBack());
        for (qsizetype place = 0; place < m_scenario.victory.size(); ++place)
            ladders.append(otherExits(place));
        ladders.removeIf([](const ChangeLadder &ladder) { return ladder.isEmpty(); });
        return ladders;
    }

private:
    QString nameOfSide(SideId side) const { return sideName(m_game, side).shown(); }

    const Force &mainForce(SideId side) const
    {
        return *std::ranges::max_element(m_scenario.side(side).forces, {},
                                         [](const Force &force) { return force.army.unitCount(); });
    }

    bool isNamedToExit(const Force &force, const Entry &entry) const
    {
        return std::ranges::any_of(m_scenario.victory, [&](const VictoryCondition &condition) {
            return std::ranges::any_of(entry.numbers, [&](UnitNumber number) {
                return selects(condition.troops, force.id, entry, number);
            });
        });
    }

    /// Those that start on the table and that no way to win names, the most numerous first.
    QList<Entry> entriesOnTable(const Force &force) const
    {
        QList<Entry> entries = force.army.entries;
        entries.removeIf([&](const Entry &entry) {
            return entry.numbers.isEmpty() || m_scenario.arrivalOf(force.id, entry, entry.numbers.last())
                   || isNamedToExit(force, entry);
        });
        std::ranges::stable_sort(entries, std::greater(), &Entry::count);
        return entries;
    }

    /// The units that the stronger side could do without, in the order in which they would go. One always
    /// stays.
    Selection spareUnits() const
    {
        const Force &force = mainForce(m_strong);
        Selection spare{force.id};
        for (const Entry &entry : entriesOnTable(force)) {
            std::copy_if(entry.numbers.rbegin(), entry.numbers.rend(), std::back_inserter(spare.units),
                         [&](UnitNumber number) {
                             return !m_scenario.arrivalOf(force.id, entry, number)
                                    && std::ranges::count(force.army.characters, number, &Character::unit)
                                           == 0;
                         });
        }
        spare.units = spare.units.mid(0, std::max(0, strengthOf(m_scenario, m_strong).unitsAtStart - 1));
        return spare;
    }

    /// How far the side's morale can move that way and still make a difference.
    int moraleRoom(SideId side, bool upwards) const
    {
        constexpr int mostOnARoll = 3;
        const SideStrength strength = strengthOf(m_scenario, side);
        if (!strength.atStart.breakPoint)
            return 0;
        if (!strength.hasMoraleLevel)
            return mostOnARoll;
        return upwards ? strength.unitsOnceReinforced - *strength.onceReinforced.breakPoint
                       : *strength.atStart.breakPoint - 1;
    }

    ChangeLadder moreMorale() const
    {
        return ladderUpTo(moraleRoom(m_weak, true), [this](int more) {
            return Change{
                Change::Kind::Morale,
                Tr::tr("Give %1 %2 more morale").arg(nameOfSide(m_weak), QString::number(more)),
                [side = m_weak, more](Scenario &changed) { changed.side(side).moraleBonus += more; }};
        });
    }

    ChangeLadder lessMorale() const
    {
        return ladderUpTo(moraleRoom(m_strong, false), [this](int less) {
            return Change{
                Change::Kind::Morale,
                Tr::tr("Give %1 %2 less morale").arg(nameOfSide(m_strong), QString::number(less)),
                [side = m_strong, less](Scenario &changed) { changed.side(side).moraleBonus -= less; }};
        });
    }

    ChangeLadder fewerUnits() const
    {
        const Selection spare = spareUnits();
        return ladderUpTo(int(spare.units.size()), [&](int count) {
            const Selection gone{spare.force, {}, spare.units.first(count)};
            return Change{Change::Kind::Troops,
                          Tr::tr("Take %1 from %2").arg(troopsText(m_scenario, gone), nameOfSide(m_strong)),
                          [gone](Scenario &changed) { removeUnits(changed, gone); }};
        });
    }

    ChangeLadder moreUnits() const
    {
        const Force &force = mainForce(m_weak);
        const QList<Entry> entries = entriesOnTable(force);
        if (entries.isEmpty())
            return {};
        const Entry &entry = entries.first();
        return ladderUpTo(strengthOf(m_scenario, m_strong).unitsOnceReinforced, [&](int count) {
            return Change{Change::Kind::Troops,
                          Tr::tr("Give %1 %n more unit(s) of %2", nullptr, count)
                              .arg(nameOfSide(m_weak), nameOf(force.army, entry).shown()),
                          [owner = force.id, id = entry.id, count](Scenario &changed) {
                              addUnitsTo(changed, owner, id, count);
                          }};
        });
    }

    /// The weaker side's come sooner, and the stronger side's later.
    ChangeLadder otherArrival(const Reinforcement &arrival) const
    {
        const QList<UnitNumber> units = unitsOf(m_scenario, arrival.troops);
        if (arrival.arrival == ArrivalRule::WhenHostSays || units.isEmpty())
            return {};
        const bool sooner = m_scenario.sideOf(arrival.troops.force) == m_weak;
        const int room = sooner ? arrival.turn - 1 : m_tally.medianTurns() - 1 - arrival.turn;
        return ladderUpTo(room, [&](int turns) {
            const int turn = arrival.turn + (sooner ? -turns : turns);
            const QString text =
                arrival.arrival == ArrivalRule::OnRoll || arrival.perTurn > 0 || arrival.after
                    ? Tr::tr("Bring on %1 from turn %2, not %3")
                    : Tr::tr("Bring on %1 in turn %2, not %3");
            return Change{
                Change::Kind::Arrivals,
                text.arg(codesText(m_scenario, arrival.troops.force, units)).arg(turn).arg(arrival.turn),
                [id = arrival.id, turn](Scenario &changed) {
                    findById(changed.reinforcements, id)->turn = turn;
                }};
        });
    }

    /// The edge behind the side as it is deployed, seen from its enemy.
    Edge ownEdge(SideId side) const
    {
        QPointF away;
        for (const SideId each : bothSides) {
            const Pieces units = m_game.unitsOf(each);
            for (const PieceId id : units)
                away += QPointF(m_game[id].base.at.x, m_game[id].base.at.y) * (each == side ? 1.0 : -1.0)
                        / double(units.size());
        }
        if (std::abs(away.x()) > std::abs(away.y()))
            return away.x() > 0 ? Edge::East : Edge::West;
        return away.y() > 0 ? Edge::South : Edge::North;
    }

    ChangeLadder heldBack() const
    {
        const Selection spare = spareUnits();
        const int turn = std::max(2, m_tally.medianTurns() / 2 + 1);
        const Edge edge = ownEdge(m_strong);
        return ladderUpTo(int(spare.units.size()), [&](int count) {
            const Reinforcement late{
                .troops = {spare.force, {}, spare.units.first(count)}, .turn = turn, .edge = edge};
            return Change{Change::Kind::Arrivals,
                          Tr::tr("Hold back %1 until turn %2")
                              .arg(troopsText(m_scenario, late.troops), QString::number(turn)),
                          [late](Scenario &changed) {
                              // Its arrow must not be all that the map has, or the open table would be lost.
                              changed = tableFor(changed);
                              putReinforcement(changed, late);
                          }};
        });
    }

    ChangeLadder turnsBy(int direction) const
    {
        const int limit = m_scenario.turnLimit;
        const int room = direction < 0 ? limit / 2 : std::min(limit / 2, limits::turns - limit);
        return ladderUpTo(room, [=](int turns) {
            const int other = limit + direction * turns;
            return Change{Change::Kind::TurnLimit,
                          Tr::tr("Play %n turn(s), not %1", nullptr, other).arg(limit),
                          [other](Scenario &changed) { changed.turnLimit = other; }};
        });
    }

    ChangeLadder headStart() const
    {
        ChangeLadder ladder;
        QList<ObjectiveId> given;
        QStringList names;
        for (const Objective &objective : m_scenario.objectives) {
            if (objective.firstHolder == m_weak || objective.kind != Objective::Kind::Held)
                continue;
            given.append(objective.id);
            names.append(objective.name);
            ladder.append({Change::Kind::Objectives,
                           Tr::tr("Let %1 start with %2").arg(nameOfSide(m_weak), joinedWithAnd(names)),
                           [given, side = m_weak](Scenario &changed) {
                               for (const ObjectiveId id : given)
                                   findById(changed.objectives, id)->firstHolder = side;
                           }});
        }
        return ladder;
    }

    /// Of the objective from which the stronger side gains most.
    ChangeLadder lessWorth() const
    {
        const auto gainFrom = [this](const Objective &each) {
            const BySide<int> &held =
                m_tally.of(ObjectiveIndex(&each - m_scenario.objectives.constData())).held;
            return double(held[m_strong] - held[m_weak]) * (each.points + each.morale);
        };
        const auto chief = std::ranges::max_element(m_scenario.objectives, {}, gainFrom);
        if (chief == m_scenario.objectives.end() || gainFrom(*chief) <= 0)
            return {};
        const auto worth = chief->points > 0 ? &Objective::points : &Objective::morale;
        const int before = (*chief).*worth;
        return ladderUpTo(before, [&](int less) {
            const QString text = chief->points > 0
                                     ? Tr::tr("Make %1 worth %n point(s), not %2", nullptr, before - less)
                                     : Tr::tr("Make %1 worth %n morale, not %2", nullptr, before - less);
            return Change{Change::Kind::Objectives, text.arg(chief->name, QString::number(before)),
                          [id = chief->id, worth, less](Scenario &changed) {
                              findById(changed.objectives, id)->*worth -= less;
                          }};
        });
    }

    ChangeLadder otherExits(qsizetype place) const
    {
        const VictoryCondition &condition = m_scenario.victory[place];
        if (condition.kind != Goal::ExitUnits || !condition.side)
            return {};
        const bool fewer = condition.side == m_weak;
        const int room =
            fewer ? condition.units - 1 : unitsThatMayExit(m_scenario, condition, m_strong) - condition.units;
        return ladderUpTo(room, [&](int difference) {
            const int units = condition.units + (fewer ? -difference : difference);
            return Change{Change::Kind::Objectives,
                          Tr::tr("Have %1 get %n unit(s) off the table, not %2", nullptr, units)
                              .arg(nameOfSide(*condition.side), QString::number(condition.units)),
                          [place, units](Scenario &changed) { changed.victory[place].units = units; }};
        });
    }

    /// Either side may be the better for going second.
    ChangeLadder firstMove() const
    {
        const bool weakGainsByIt = m_tally.winsWhenFirst(m_weak).shareOfDecided(m_weak)
                                   >= m_tally.winsWhenFirst(m_strong).shareOfDecided(m_weak);
        const SideId first = m_scenario.first ? enemyOf(*m_scenario.first)
                             : weakGainsByIt  ? m_weak
                                              : m_strong;
        return {{Change::Kind::FirstMove, Tr::tr("Let %1 go first").arg(nameOfSide(first)),
                 [first](Scenario &changed) { changed.first = first; }}};
    }

    const GameState &m_game;
    const Scenario &m_scenario;
    const Tally &m_tally;
    SideId m_strong;
    SideId m_weak;
};

} // namespace

QList<ChangeLadder> laddersFor(const Battlefield &battlefield, const Tally &tally)
{
    return LadderMaker(battlefield, tally).all();
}

} // namespace vaward
