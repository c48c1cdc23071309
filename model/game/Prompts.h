#pragma once

#include "model/game/Piece.h"

// What a game offers its players. All of it is made afresh for the present state, in the present language.

namespace vaward {

/// Something to be added to an action's command, after a space.
struct Target
{
    enum class Kind {
        /// From one to `most` of `codes`, with spaces between.
        Pieces,
        /// From 0 to `most`.
        Number,
        /// Through commandWord().
        Text
    };

    Kind kind = Kind::Pieces;
    /// "Choose the unit to join".
    QString prompt;
    QList<PieceCode> codes;
    int most = 1;
};

/// A button or menu item. Add its targets, then preview the command to learn whether it wants dice.
struct Action
{
    QString label;
    QString command;
    QList<Target> targets;
    /// The submenu that it belongs in, if any: "Cast", "Markers", "Put right".
    QString group;
};

/// A test that many units take. The answer is `command`, then the chosen codes if `pick` is above zero, then
/// either `roll`, or `passed`, or each outcome's word followed by the codes that had it.
struct Checklist
{
    struct Row
    {
        PieceCode code;
        int modifier = 0;
        /// "knights +1".
        QString reasons;
    };
    struct Outcome
    {
        /// "retreat", "rout" or "fail".
        QString word;
        QString label;
    };

    QString command;
    /// "5 or more: carries on · 3–4: retreats · 2 or less: routs".
    QString bands;
    QList<Row> rows;
    /// All but passing.
    QList<Outcome> outcomes;
    /// Above zero, only this many of the rows take it, and the players choose which.
    int pick = 0;
};

/// A line on the screen. It never blocks anything.
struct Due
{
    QString text;
    std::optional<SideId> side;
    QList<Action> actions;
    std::optional<Checklist> checklist;
};

struct Completion
{
    /// The whole line with its last word completed.
    QString line;
    /// What that word means: "Knights", "marks hits".
    QString hint;
};

} // namespace vaward
