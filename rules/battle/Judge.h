#pragma once

#include "rules/battle/Objection.h"
#include "rules/battle/Queries.h"

namespace vaward {

/// Gathers the objections to one order. Inside the engine only.
class Judge
{
public:
    Judge(const Setup &given, const State &present, Objections *all)
        : setup(given), state(present), m_all(all)
    {}

    const Setup &setup;
    const State &state;

    const Objection &gravest() const { return m_gravest; }
    /// Nothing that is still to be looked at can make the order lawful, and nobody wants the whole list.
    bool isSettled() const { return !m_all && !m_gravest.allows(); }
    void caution(const Objection &objection) { add(objection, Objection::Severity::Caution); }
    void warn(const Objection &objection) { add(objection, Objection::Severity::Warning); }
    void refuse(const Objection &objection) { add(objection, Objection::Severity::Refusal); }

    // These refuse, and return false, where what they ask does not hold.

    bool require(bool holds, const Objection &otherwise)
    {
        if (!holds)
            refuse(otherwise);
        return holds;
    }
    bool exists(PieceId id) { return require(id && id.place() < state.pieces.size(), {Fault::NoSuchPiece}); }
    bool isOnTable(PieceId id)
    {
        return exists(id) && require(state[id].isOnTable(), {Fault::NotOnTable, id});
    }
    bool isUnit(PieceId id) { return isOnTable(id) && require(state[id].isUnit(), {Fault::NotAUnit, id}); }
    bool isCharacter(PieceId id)
    {
        return isOnTable(id) && require(!state[id].isUnit(), {Fault::NotACharacter, id});
    }
    bool hasPositions() { return require(state.positions, {Fault::NoPositions}); }
    bool hasRoutine(Routine::Kind kind)
    {
        if (setup.routine(kind))
            return true;
        const QList<Routine> &all = setup.rules().routines;
        const bool isOff = std::ranges::find(all, kind, &Routine::kind) != all.end();
        refuse({.fault = isOff ? Fault::OptionOff : Fault::NoSuchRule, .number = int(kind)});
        return false;
    }
    /// `test` is one of the above.
    bool all(const Pieces &pieces, bool (Judge::*test)(PieceId))
    {
        return require(!pieces.isEmpty(), {Fault::NoSuchPiece})
               && std::ranges::all_of(pieces, [&](PieceId id) { return (this->*test)(id); });
    }

    void cautionOutOfTurn(SideId side)
    {
        if (side != state.side && !state.isTurnOpen())
            caution({.fault = Fault::NotItsTurn, .side = state.side});
    }

private:
    void add(Objection objection, Objection::Severity severity)
    {
        objection.severity = severity;
        if (m_all)
            m_all->append(objection);
        if (severity > m_gravest.severity)
            m_gravest = objection;
    }

    Objections *m_all;
    Objection m_gravest;
};

} // namespace vaward
