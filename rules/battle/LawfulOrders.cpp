#include "rules/battle/Contact.h"
#include "rules/battle/Engine.h"
#include "rules/battle/Queries.h"
#include "rules/battle/Reach.h"

namespace vaward {
namespace {

/// Tries the orders that belong to this moment of the turn, and keeps those that judge() has nothing against.
class OrderList
{
public:
    OrderList(const Setup &setup, const State &state, Orders &out)
        : m_setup(setup), m_state(state), m_out(out)
    {}

    void addAnswersTo(const Pending &pending)
    {
        const auto skip = [&] { offer(order::Skip{pending.kind, pending.side, pending.piece}); };
        switch (pending.kind) {
        case Pending::Kind::First:
            return offer(order::FirstMove{});
        case Pending::Kind::Choice:
            offer(order::FirstMove{SideId::A});
            return offer(order::FirstMove{SideId::B});
        case Pending::Kind::Morale:
            return offer(order::RollMorale{pending.side});
        case Pending::Kind::ArmyTest:
            return offer(order::TakeTest{{.side = pending.side}});
        case Pending::Kind::SpellTest:
            forUnits(enemyOf(pending.side),
                     [&](const Piece &unit) { offer(order::TakeTest{{.units = {unit.id}}}); });
            return skip();
        case Pending::Kind::Raise:
            for (const Piece &unit : m_state.pieces)
                offer(order::Raise{{unit.id}});
            return skip();
        case Pending::Kind::Capture:
            return offer(order::Capture{pending.piece});
        case Pending::Kind::Unmasked:
            offer(order::Melee{{{pending.piece}, {pending.other}}});
            return m_out.empty() ? skip() : void();
        case Pending::Kind::Retreat:
            return offer(order::Retreat{pending.piece});
        case Pending::Kind::Pursuit:
            offer(nextInPursuit(m_setup, m_state, pending));
            return skip();
        case Pending::Kind::Recovery:
            return offer(order::Recover{pending.piece});
        case Pending::Kind::StartingHits:
            return offer(order::RollStartingHits{pending.side});
        case Pending::Kind::Table:
            offer(order::RollOnTable{TableIndex(pending.number)});
            return m_out.empty() ? skip() : void();
        case Pending::Kind::PartingBlow:
            return skip();
        }
    }

    void addPhase()
    {
        offer(order::NextPhase{});
        for (size_t place = 0; place < m_setup.arrivals.size(); ++place) {
            if (isArrivalDue(m_setup, m_state, ArrivalIndex(place)))
                offer(order::Arrive{ArrivalIndex(place)});
        }
        if (now(Routine::Kind::Orders))
            offer(order::RollOrders{});
        for (const Piece &piece : m_state.pieces)
            addPiece(piece);
    }

    void addPiece(const Piece &piece)
    {
        if (piece.side == m_state.side && piece.isOnTable())
            piece.isUnit() ? addUnit(piece) : addCharacter(piece);
    }

private:
    void offer(const Order &order)
    {
        if (!judge(m_setup, m_state, order))
            m_out.push_back(order);
    }

    bool now(Routine::Kind kind) const { return m_setup.routineIn(m_state.phase, kind) != nullptr; }
    bool isTimeToMove() const { return m_setup.isForMoving(m_state.phase); }

    template <class Visit>
    void forUnits(SideId side, Visit visit) const
    {
        for (const Piece &piece : m_state.pieces) {
            if (piece.side == side && piece.isUnit() && piece.isOnTable())
                visit(piece);
        }
    }

    void addUnit(const Piece &unit)
    {
        const Phase &phase = m_setup.phase(m_state.phase);
        const bool needsControl = m_setup.routine(Routine::Kind::Control) && awaitsControl(unit);
        if (now(Routine::Kind::Control) && needsControl)
            offer(order::Control{{.units = {unit.id}}});
        if (now(Routine::Kind::Control) && unit.has(Deed::Halted))
            offer(order::Reroll{{.units = {unit.id}}});
        if (now(Routine::Kind::Command) || now(Routine::Kind::Rally))
            offer(order::Rally{unit.id});
        if (now(Routine::Kind::Command))
            offer(order::SwitchAmmunition{unit.id});
        if (unit.with)
            return;
        if (isTimeToMove() && !needsControl && awaitsMove(m_state, unit))
            m_state.positions ? addAdvances(unit) : addMoves(unit);
        if (isTimeToMove() && m_state.positions && !unit.engaged.isEmpty()
            && !isHeldInFront(m_setup, m_state, unit))
            offer(turnOn(m_state, unit, unit.engaged.first()));
        if (phase.shooting && unit.figure(Figure::Range) > 0)
            addShots(unit);
        if (!phase.melee || unit.has(Deed::Fought))
            return;
        for (const PieceId enemy : enemiesToStrike(m_setup, m_state, unit))
            offer(nextRound(m_setup, m_state, unit.id, enemy));
        if (unit.engaged.isEmpty() && !m_state.positions)
            forUnits(enemyOf(unit.side), [&](const Piece &enemy) {
                offer(order::Melee{{{unit.id}, {enemy.id}}});
            });
    }

    void addShots(const Piece &unit)
    {
        forUnits(enemyOf(unit.side), [&](const Piece &enemy) {
            if (!m_state.positions)
                offer(order::Shoot{{{unit.id}, {enemy.id}}});
            else if (mayBeWithin(unit.base, enemy.base, m_setup.field->inches(unit.figure(Figure::Range))))
                offer(order::Shoot{asTheyStand(m_setup, m_state, CombatKind::Shooting, {unit.id, enemy.id})});
        });
    }

    void addAdvances(const Piece &unit)
    {
        constexpr int directions = 8;
        constexpr double margin = 0.05;
        const double allowance = moveAllowance(m_setup, unit);
        forUnits(enemyOf(unit.side), [&](const Piece &enemy) {
            if (mayBeWithin(unit.base, enemy.base, allowance))
                offer(attackOn(m_setup, unit, enemy));
        });
        for (int step = 0; step < directions; ++step) {
            const Point direction = directionOf(normalFacing(unit.base.facing + 360.0 * step / directions));
            if (const double run = groundAllows(m_setup, unit, direction, allowance, allowance) - margin;
                run > 0)
                offer(order::Advance{unit.id, {inHundredths(unit.base.at + direction * run)}});
        }
    }

    void addMoves(const Piece &unit)
    {
        offer(order::Move{{unit.id}});
        if (mayStandInDepth(m_setup, unit))
            forUnits(unit.side, [&](const Piece &front) { offer(order::Join{unit.id, front.id}); });
        for (const Edge edge : exitsFor(m_setup, unit))
            offer(order::Exit{{unit.id}, edge});
    }

    void addCharacter(const Piece &character)
    {
        if (m_setup.phase(m_state.phase).melee && character.with && !character.has(Deed::Fought)) {
            for (const PieceId enemy : m_state[character.with].engaged) {
                for (const PieceId rival : charactersWith(m_state, m_state[enemy]))
                    offer(order::Challenge{{{character.id}, {rival}}});
            }
        }
        if (!isTimeToMove() || isInMelee(m_state, character))
            return;
        forUnits(character.side, [&](const Piece &unit) { offer(order::Join{character.id, unit.id}); });
        if (hasEffect(m_setup, character, Tag::Effect::Infiltrates))
            forUnits(enemyOf(character.side), [&](const Piece &unit) {
                offer(order::Infiltrate{character.id, unit.id});
            });
        const std::span spells = m_setup.spellsOf(character.id);
        for (size_t place = 0; place < spells.size(); ++place) {
            const SpellIndex spell(place);
            if (!isCastOnOne(spells[place].spell)) {
                offer(order::Cast{character.id, spell});
                continue;
            }
            for (const SideId side : bothSides)
                forUnits(side, [&](const Piece &unit) {
                    offer(order::Cast{character.id, spell, {unit.id}});
                });
        }
    }

    const Setup &m_setup;
    const State &m_state;
    Orders &m_out;
};

} // namespace

void lawfulOrdersFor(const Setup &setup, const State &state, PieceId piece, Orders &out)
{
    out.clear();
    OrderList(setup, state, out).addPiece(state[piece]);
}

void lawfulAnswers(const Setup &setup, const State &state, const Pending &pending, Orders &out)
{
    out.clear();
    OrderList(setup, state, out).addAnswersTo(pending);
}

void lawfulOrders(const Setup &setup, const State &state, Orders &out)
{
    out.clear();
    if (state.isOver())
        return;
    OrderList list(setup, state, out);
    if (state.pending.isEmpty())
        list.addPhase();
    else
        list.addAnswersTo(state.pending.first());
}

} // namespace vaward
