#pragma once

#include "rules/dice/TableDice.h"

#include <QStringList>

namespace vaward {

/// One line of the command box or of `vaward play`, in words. docs/commands.md gives the grammar.
struct Command
{
    /// In lower case.
    QString verb;
    QStringList arguments;
    /// After `dice` or `hits`.
    std::optional<DiceInput> dice;
    /// `roll`: Vaward rolls whatever `dice` leaves.
    bool roll = false;
    /// `anyway`: do it though the rules are against it.
    bool anyway = false;
    /// After `note`.
    QString note;

    static Result<Command> parse(const QString &line);
    /// The line that parses back to this.
    QString text() const;

    bool operator==(const Command &) const = default;
};

/// A player's text as one word of a command, in quotation marks where it needs them.
QString commandWord(const QString &text);

} // namespace vaward
