#include "model/game/prompts/Offers.h"
#include "model/game/state/Condition.h"
#include "model/game/state/PieceWords.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/battle/Queries.h"

namespace vaward {
namespace {

/// Gathers the moving side's dues.
class RoutineDues
{
public:
    RoutineDues(const GameState &state, const DistanceStyle &distances)
        : m_state(state), m_distances(distances), m_units(state.unitsOf(state.side)),
          m_mover(sideName(state, state.side).shown())
    {}

    QList<Due> all()
    {
        addLoneCharacters();
        addOrders();
        addCommandActions();
        addCharacterDues();
        addControl();
        addVariableMoves();
        addStoppedArmies();
        return m_dues;
    }

private:
    const Routine *now(Routine::Kind kind) const { return m_state.setup().routineIn(m_state.phase, kind); }
    QString label(PieceId piece) const { return labelOf(m_state, piece).shown(); }

    /// A line with no action is left out.
    void add(const QString &text, std::initializer_list<std::optional<Action>> actions)
    {
        Due due{text, m_state.side};
        for (const std::optional<Action> &action : actions) {
            if (action)
                due.actions.append(*action);
        }
        if (!due.actions.isEmpty())
            m_dues.append(due);
    }

    Pieces unitsWhere(const std::function<bool(const Piece &)> &wanted) const
    {
        Pieces units = m_units;
        units.removeIf([&](PieceId each) { return !wanted(m_state[each]); });
        return units;
    }

    void addOrders()
    {
        if (!now(Routine::Kind::Orders))
            return;
        const Pieces commanders =
            m_state.piecesWhere([&](const Piece &each) { return awaitsOrders(m_state, each); });
        if (!commanders.isEmpty())
            add(Tr::tr("Orders to roll: %1.").arg(labelsOf(m_state, commanders).shown()),
                {Action{Tr::tr("Roll"), {order::RollOrders{}}}});
    }

    void addVariableMoves()
    {
        if (const Routine *routine = now(Routine::Kind::VariableMove)) {
            add(routine->text.isEmpty() ? routine->name.shown()
                                        : m_state.rules().prose(routine->text, m_distances),
                {choosing(m_state, Tr::tr("Roll its move"), order::Move{}, Tr::tr("Choose the unit"),
                          unitsWhere([&](const Piece &unit) { return awaitsMove(m_state, unit); }))});
        }
    }

    void addControl()
    {
        if (!now(Routine::Kind::Control))
            return;
        add(Tr::tr("The general may roll one failed check again."),
            {choosing(m_state, Tr::tr("Roll again"), order::Reroll{},
                      Tr::tr("Choose the unit, or its whole line"), m_units, int(m_units.size()))});
        const Pieces units = unitsWhere(awaitsControl);
        if (units.isEmpty())
            return;
        const TestIndex test = m_state.setup().testOf(Routine::Kind::Control);
        add(Tr::tr("%1 for each unit or line of %2 that is to move.")
                .arg(m_state.setup().test(test).name.shown(), m_mover),
            {Action{Tr::tr("One unit or line"),
                    {order::Control{{.asLine = true}}},
                    {pieceTarget(Tr::tr("Choose the units of the line"), units, int(units.size()))}}});
        m_dues.last().checklist = checklistFor(m_state, order::Control{{.side = m_state.side}}, test, units);
    }

    void addCommandActions()
    {
        if (!now(Routine::Kind::Command))
            return;
        add(Tr::tr("%1 may try command actions, at %2, until one fails.")
                .arg(m_mover, signedNumber(commandScore(m_state.setup(), m_state, m_state.side))),
            {choosing(m_state, Tr::tr("Rally a hit"), order::Rally{}, Tr::tr("Choose the unit"), m_units),
             choosing(m_state, Tr::tr("Switch ammunition"), order::SwitchAmmunition{},
                      Tr::tr("Choose the unit"), m_units)});
    }

    /// What the moving side's characters may do for, or must do about, the units that they are with.
    void addCharacterDues()
    {
        Pieces rallied;
        for (const Piece &character : m_state.pieces) {
            if (character.isUnit() || character.side != m_state.side || !character.with
                || !character.isOnTable())
                continue;
            const PieceId unit = character.with;
            if (m_state[unit].side != m_state.side) {
                if (!character.has(Deed::Infiltrated))
                    add(Tr::tr("%1 rolls again to stay with %2 in disguise.")
                            .arg(label(character.id), label(unit)),
                        {Action{Tr::tr("Roll"), {order::Infiltrate{character.id, unit}}},
                         Action{Tr::tr("Leave the unit"), {order::Leave{character.id}}}});
            } else if (now(Routine::Kind::Rally) && !rallied.contains(unit)
                       && !ralliesFor(m_state.setup(), m_state, m_state[unit]).isEmpty()
                       && isAllowed(m_state, order::Rally{unit})) {
                rallied.append(unit);
                const QString hint = vigourHint(m_state, m_state[unit]);
                add(Tr::tr("%1 may rally, if it did not move, shoot or fight.")
                        .arg(hint.isEmpty() ? label(unit) : label(unit) + " (" + hint + ')'),
                    {Action{Tr::tr("Rally"), {order::Rally{unit}}}});
            }
        }
    }

    /// One who cannot stand alone; or, in the first turn, one who starts alone though the army names a unit.
    void addLoneCharacters()
    {
        for (const Piece &piece : m_state.pieces) {
            if (piece.isUnit() || piece.side != m_state.side || !piece.isOnTable() || piece.with
                || !piece.deeds.isEmpty())
                continue;
            const Identity &identity = m_state.identity(piece);
            const UnitNumber number = characterOf(m_state.scenario(), identity)->unit;
            const PieceId listed = unitsWhere([&](const Piece &unit) {
                                       return number && m_state.identity(unit).force == identity.force
                                              && m_state.identity(unit).number == number;
                                   }).value(0);
            if (piece.sharesFate())
                add(Tr::tr("%1 is not with a unit.").arg(label(piece.id)),
                    {choosing(m_state, Tr::tr("Join…"), order::Join{piece.id},
                              Tr::tr("Choose the unit to join"), m_units)});
            else if (piece.kind == Piece::Kind::Independent && m_state.turn == 1 && listed)
                add(Tr::tr("%1 starts alone, but is listed with %2.").arg(label(piece.id), label(listed)),
                    {Action{Tr::tr("Join %1").arg(label(listed)), {order::Join{piece.id, listed}}}});
        }
    }

    void addStoppedArmies()
    {
        for (const SideId side : bothSides) {
            if (isStopped(m_state.setup(), m_state, side) && !m_state.result)
                m_dues.append({Tr::tr("%1 may no longer attack. The game goes on, unless it concedes.")
                                   .arg(sideName(m_state, side).shown()),
                               side,
                               {{Tr::tr("Concede"), {order::Concede{side}}}}});
        }
    }

    const GameState &m_state;
    const DistanceStyle &m_distances;
    Pieces m_units;
    QString m_mover;
    QList<Due> m_dues;
};

} // namespace

QList<Due> arrivalDues(const GameState &state)
{
    QList<Due> dues;
    for (qsizetype place = 0; place < state.scenario().reinforcements.size(); ++place) {
        const ArrivalIndex arrival(place);
        if (!isArrivalDue(state.setup(), state, arrival))
            continue;
        const Reinforcement &each = state.scenario().reinforcements[place];
        const bool isRolled = each.arrival == ArrivalRule::OnRoll;
        const QString hushed =
            isRolled ? Tr::tr("%1 must make a secret roll.") : Tr::tr("%1 has a surprise due.");
        dues.append({each.secret ? hushed.arg(sideName(state, state.side).shown())
                                 : Tr::tr("Reinforcements · %1").arg(arrivalText(state.scenario(), each)),
                     state.side,
                     {{isRolled ? Tr::tr("Roll") : Tr::tr("They arrive"), {order::Arrive{arrival}}},
                      {Tr::tr("Not yet"), {order::Delay{arrival}}}}});
    }
    return dues;
}

QList<Due> routineDues(const GameState &state, const DistanceStyle &distances)
{
    return RoutineDues(state, distances).all();
}

} // namespace vaward
