#pragma once

#include "model/game/Command.h"
#include "model/game/StepAccount.h"
#include "rules/combat/Matchup.h"

namespace vaward {

/// The dice of one command: those that the players gave, then Vaward's. It notes who makes each roll.
class GameDice final : public Dice
{
public:
    struct Roller
    {
        SideId side = SideId::A;
        Message name;
    };

    GameDice(const DiceInput &given, const std::optional<SeededDice> &rest);

    /// Says who makes the next rolls and, unless `reason` is empty, why.
    Dice &rolledBy(const Both<Roller> &rollers, const Message &reason = {});
    Dice &rolledBy(const Roller &roller, const Message &reason) { return rolledBy({roller, roller}, reason); }

    const QList<GameRoll> &rolls() const { return m_rolls; }
    /// While any is wanted, what the command works out means nothing.
    const QList<GameRoll> &wanted() const { return m_wanted; }
    const TableDice &table() const { return m_table; }

protected:
    int answer(const Roll &roll) override;

private:
    TableDice m_table;
    Both<Roller> m_rollers;
    Message m_reason;
    QList<GameRoll> m_rolls;
    QList<GameRoll> m_wanted;
};

} // namespace vaward
