#pragma once

#include "rules/commander/Tactics.h"
#include "rules/dice/SeededDice.h"

namespace vaward {

/// Plays the moving side's turn in a battle with positions, by lawful orders alone. It carries no memory from
/// turn to turn, so it can take over a game at any point. It is for one thread.
class Commander
{
public:
    /// All must outlive it.
    Commander(const Setup &setup, const Routes &routes, OrderTaker &taker);

    /// Rolls or draws for who goes first, where that is open.
    void settleFirstMove();
    /// Up to the next side's turn. Only the style `random` uses the seed.
    void playTurn(Style style, std::uint64_t seed);

private:
    void playPhase();
    void answerAll();
    Order answerTo(const Pending &pending);
    void bringOnArrivals();
    void takeCommandActions();
    void turnEnemiesToFace();
    void fightMelees();
    void actAtRandom(SeededDice &dice);

    Staff m_staff;
    const State &m_state;
    const Setup &m_setup;
    March m_march;
    Tactics m_tactics;
    Orders m_choices;
};

} // namespace vaward
