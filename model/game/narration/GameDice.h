#pragma once

#include "model/game/record/StepAccount.h"
#include "rules/combat/Matchup.h"

namespace vaward {

/// The dice of one step: those that the players gave, then Vaward's. It notes who makes each roll.
class GameDice final : public Dice
{
public:
    struct Roller
    {
        SideId side = SideId::A;
        Message name;
    };

    /// `own` draws cards, and rolls what `given` leaves if `rollsRest`.
    GameDice(const DiceInput &given, const SeededDice &own, bool rollsRest);

    /// Says who makes the next rolls and, unless `reason` is empty, why.
    void rolledBy(const Both<Roller> &rollers, const Message &reason = {});
    bool drawsFirstOfTwo() override;

    const QList<GameRoll> &rolls() const { return m_rolls; }
    /// While any is wanted, what the order works out means nothing.
    const QList<GameRoll> &wanted() const { return m_wanted; }
    const TableDice &table() const { return m_table; }
    bool wasUsed() const { return m_drew || !m_rolls.isEmpty(); }

protected:
    int answer(const Roll &roll) override;

private:
    TableDice m_table;
    SeededDice m_cards;
    bool m_drew = false;
    Both<Roller> m_rollers;
    Message m_reason;
    QList<GameRoll> m_rolls;
    QList<GameRoll> m_wanted;
};

} // namespace vaward
