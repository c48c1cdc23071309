#pragma once

#include "rules/base/Message.h"

namespace vaward {

/// What may stand at one place in a command, for completing it.
enum class Word {
    Free,
    Piece,
    Unit,
    Character,
    /// A piece with its situation.
    Combatant,
    Dead,
    Side,
    /// A side or units, then outcomes.
    Tested,
    Passed,
    Spell,
    Marker,
    OwnMarker,
    Placed,
    Division,
    Phase,
    Option,
    Switch,
    Arrival,
    Objective,
    Holder,
    Exiting,
    Grade,
    Due,
    Swapped,
    Verb
};

/// A verb of the command box, as its help and its completion know it.
struct CommandKind
{
    QString verb;
    /// "hit A3 [2]".
    QString form;
    Message summary;
    bool takesDice = false;
    /// The last serves for all later arguments.
    QList<Word> words;
    int fewest = 0;
    int most = 0;
};

const QList<CommandKind> &commandKinds();
const CommandKind *commandKind(const QString &verb);
/// With the nearest verbs.
QString unknownCommandText(const QString &verb);

/// "Write it as “hit A3 [2]”."
QString formText(const QString &verb);

} // namespace vaward
