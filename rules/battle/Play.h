#pragma once

#include "rules/battle/Events.h"
#include "rules/battle/Queries.h"

namespace vaward {

/// One order being carried out, and the ways in which any order changes the state. Inside the engine only.
class Play
{
public:
    Play(const Setup &given, State &present, Dice &source, EventSink *sink)
        : setup(given), state(present), dice(source), m_sink(sink)
    {}

    const Setup &setup;
    State &state;
    Dice &dice;

    template <class Happening>
    void tell(const Happening &happening) const
    {
        if (m_sink)
            m_sink->hear(happening);
    }
    /// Says who rolls and why, rolls `rolling.amount`, and gives the total.
    int roll(const event::Rolling &rolling);

    /// For a change of its hits or its place, whose consequences settle() then draws.
    Piece &change(PieceId id)
    {
        m_piecesChanged = true;
        return state[id];
    }
    /// After a change to anything else that morale rests on.
    void recountMorale() { m_moraleChanged = true; }
    /// After a change to its markers or tags, or to whether it helps its unit.
    void refit(PieceId id);

    /// Hits beyond a unit's last go on the characters who have joined it.
    void takeHits(PieceId id, int hits);
    void passOnHits(PieceId unit, int hits);
    /// Removes as many of `hits` as it has taken.
    void heal(PieceId id, int hits);
    /// For a loss that does not rest on the hits that it had taken.
    void destroyOutright(PieceId id);
    /// Puts it with `unit`, or with none.
    void attach(PieceId id, PieceId unit);
    /// Gives it a position, and with that its enemies in contact and its place in depth.
    void put(PieceId id, const Base &base);
    void engage(PieceId first, PieceId second);
    void disengage(PieceId id);
    void setOutOfAmmunition(PieceId id, bool isOut);
    /// Adds a unit that comes into being. References to pieces do not outlast it.
    Piece &enter(const Piece &model, RecruitIndex recruit = {});

    void addPending(const Pending &pending);
    /// Drops those of that kind for that piece or side, and returns whether there were any.
    bool dropPending(Pending::Kind kind, PieceId piece);
    bool dropPending(Pending::Kind kind, std::optional<SideId> side = std::nullopt);
    void leaveCaptureDue(PieceId character, PieceId captor);
    /// Under Routine::Kind::Command.
    void loseCommander(SideId side, bool unnamed);

    /// Draws all that follows from the changes: strengths, who falls and who is back, what falls due, and the
    /// result. Whatever marked the hits, the same follows.
    void settle();

private:
    EventSink *m_sink;
    bool m_piecesChanged = false;
    bool m_moraleChanged = false;
};

/// Makes its Fighter anew.
void fit(const Setup &setup, const State &state, Piece &piece);
/// What its strength should be as things stand.
int strengthOf(const Setup &setup, const Piece &piece);
Morale countMorale(const Setup &setup, const State &state, SideId side);

} // namespace vaward
