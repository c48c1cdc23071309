#include "model/game/prompts/Offers.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// The routine, if it is in force and this is its phase.
const Routine *routineNow(const Battle &battle, Routine::Kind kind)
{
    const Routine *routine = battle.routine(kind);
    return routine && battle.isTimeFor(*routine) ? routine : nullptr;
}

QString moverName(const Battle &battle)
{
    return battle.sideName(battle.state.side).shown();
}

void addOrders(const Battle &battle, QList<Due> &dues)
{
    const QList<const Piece *> commanders = battle.commandersWithoutOrders();
    if (routineNow(battle, Routine::Kind::Orders) && !commanders.isEmpty())
        dues.append({Tr::tr("Orders to roll: %1.").arg(labelsOf(commanders).shown()),
                     battle.state.side,
                     {{Tr::tr("Roll"), "orders"}}});
}

void addVariableMoves(const Battle &battle, QList<Due> &dues)
{
    const Routine *routine = routineNow(battle, Routine::Kind::VariableMove);
    if (!routine)
        return;
    QList<const Piece *> units = battle.unitsOf(battle.state.side);
    units.removeIf([&](const Piece *unit) { return unit->has(Deed::Moved) || battle.isInMelee(*unit); });
    if (!units.isEmpty())
        dues.append({routine->text.isEmpty() ? routine->name.shown()
                                             : battle.rules().prose(routine->text, battle.distances),
                     battle.state.side,
                     {{Tr::tr("Roll its move"), "move", {pieceTarget(Tr::tr("Choose the unit"), units)}}}});
}

void addControl(const Battle &battle, QList<Due> &dues)
{
    const Routine *routine = routineNow(battle, Routine::Kind::Control);
    if (!routine)
        return;
    const SideId side = battle.state.side;
    QList<const Piece *> halted = battle.unitsOf(side);
    halted.removeIf([](const Piece *unit) { return !unit->has(Deed::Halted); });
    if (!halted.isEmpty() && battle.hasSecondRoll(side))
        dues.append(
            {Tr::tr("The general may roll one failed check again."),
             side,
             {{Tr::tr("Roll again"),
               "reroll",
               {pieceTarget(Tr::tr("Choose the unit, or its whole line"), halted, int(halted.size()))}}}});
    const QList<const Piece *> units = battle.unitsWithoutControl(side);
    if (units.isEmpty())
        return;
    const Test test = battle.test(routine->test);
    dues.append(
        {Tr::tr("%1 for each unit or line of %2 that is to move.").arg(test.name.shown(), moverName(battle)),
         side,
         {{Tr::tr("One unit or line"),
           "control line",
           {pieceTarget(Tr::tr("Choose the units of the line"), units, int(units.size()))}}},
         checklistFor(battle, sideCommand("control", side), test, units)});
}

void addCommandActions(const Battle &battle, QList<Due> &dues)
{
    const SideId side = battle.state.side;
    if (!routineNow(battle, Routine::Kind::Command) || battle.state.of(side).commandOver)
        return;
    QList<const Piece *> hurt;
    QList<const Piece *> shooters;
    for (const Piece *unit : battle.unitsOf(side)) {
        if (unit->hits > 1 || battle.state.hidesHits())
            hurt.append(unit);
        if (battle.spendsAmmunition(*unit))
            shooters.append(unit);
    }
    Due due{Tr::tr("%1 may try command actions, at %2, until one fails.")
                .arg(moverName(battle), signedNumber(battle.commandModifier(side).value)),
            side};
    if (!hurt.isEmpty())
        due.actions.append({Tr::tr("Rally a hit"), "rally", {pieceTarget(Tr::tr("Choose the unit"), hurt)}});
    if (!shooters.isEmpty())
        due.actions.append(
            {Tr::tr("Switch ammunition"), "ammunition", {pieceTarget(Tr::tr("Choose the unit"), shooters)}});
    if (!due.actions.isEmpty())
        dues.append(due);
}

/// What the moving side's characters may do for, or must do about, the units that they are with.
void addCharacterDues(const Battle &battle, QList<Due> &dues)
{
    const SideId side = battle.state.side;
    QSet<PieceCode> rallied;
    for (const Piece &character : battle.state.pieces()) {
        const Piece *unit =
            character.isUnit() || character.side != side ? nullptr : battle.state.piece(character.with);
        if (!unit || !character.isOnTable())
            continue;
        if (unit->side != side && !character.has(Deed::Infiltrated)) {
            dues.append({Tr::tr("%1 rolls again to stay with %2 in disguise.")
                             .arg(character.name.shown(), unit->code),
                         side,
                         {{Tr::tr("Roll"), "infiltrate " + character.code + ' ' + unit->code},
                          {Tr::tr("Leave the unit"), "leave " + character.code}}});
        } else if (routineNow(battle, Routine::Kind::Rally) && (unit->hits > 0 || battle.state.hidesHits())
                   && hasRested(*unit) && !rallied.contains(unit->code)
                   && !battle.ralliesFor(*unit).isEmpty()) {
            rallied.insert(unit->code);
            dues.append({Tr::tr("%1 may rally, if it did not move, shoot or fight.").arg(unit->code),
                         side,
                         {{Tr::tr("Rally"), "rally " + unit->code}}});
        }
    }
}

/// One who cannot stand alone; or, in the first turn, one who starts alone though his army gives him a unit.
void addLoneCharacters(const Battle &battle, QList<Due> &dues)
{
    const SideId side = battle.state.side;
    const QList<const Piece *> units = battle.unitsOf(side);
    for (const Piece &piece : battle.state.pieces()) {
        const Character *character =
            piece.side == side && piece.isOnTable() && piece.with.isEmpty() && piece.deeds.isEmpty()
                ? battle.characterOf(piece)
                : nullptr;
        if (!character)
            continue;
        const auto listed = std::ranges::find_if(units, [&](const Piece *unit) {
            return character->unit && unit->force == piece.force && unit->number == character->unit;
        });
        if (piece.sharesFate())
            dues.append({Tr::tr("%1 is not with a unit.").arg(piece.name.shown()),
                         side,
                         {{Tr::tr("Join…"),
                           "join " + piece.code,
                           {pieceTarget(Tr::tr("Choose the unit to join"), units)}}}});
        else if (piece.kind == Piece::Kind::Independent && battle.state.turn == 1 && listed != units.end())
            dues.append(
                {Tr::tr("%1 starts alone, but is listed with %2.").arg(piece.name.shown(), (*listed)->code),
                 side,
                 {{Tr::tr("Join %1").arg((*listed)->code), "join " + piece.code + ' ' + (*listed)->code}}});
    }
}

void addStoppedArmies(const Battle &battle, QList<Due> &dues)
{
    for (const SideId side : bothSides) {
        if (battle.isStopped(side) && !battle.state.result)
            dues.append({Tr::tr("%1 may no longer attack. The game goes on, unless it concedes.")
                             .arg(battle.sideName(side).shown()),
                         side,
                         {{Tr::tr("Concede"), sideCommand("concede", side)}}});
    }
}

} // namespace

QList<Due> arrivalDues(const Battle &battle)
{
    QList<Due> dues;
    const GameState &state = battle.state;
    for (const Reinforcement &each : battle.scenario.reinforcements) {
        if (each.arrival == Reinforcement::Arrival::WhenHostSays || each.turn > state.turn
            || battle.scenario.sideOf(each.troops.force) != state.side
            || state.of(state.side).delayed.contains(each.id) || battle.waitingIn(each.id).isEmpty())
            continue;
        const bool isRolled = each.arrival == Reinforcement::Arrival::OnRoll;
        const QString code = reinforcementCode(battle.scenario, each.id);
        const QString hushed =
            isRolled ? Tr::tr("%1 must make a secret roll.") : Tr::tr("%1 has a surprise due.");
        dues.append({each.secret ? hushed.arg(moverName(battle))
                                 : Tr::tr("Reinforcements · %1").arg(arrivalText(battle.scenario, each)),
                     state.side,
                     {{isRolled ? Tr::tr("Roll") : Tr::tr("They arrive"), "arrive " + code},
                      {Tr::tr("Not yet"), "delay " + code}}});
    }
    return dues;
}

QList<Due> routineDues(const Battle &battle)
{
    QList<Due> dues;
    for (const auto add : {addLoneCharacters, addOrders, addCommandActions, addCharacterDues, addControl,
                           addVariableMoves, addStoppedArmies})
        add(battle, dues);
    return dues;
}

} // namespace vaward
