#pragma once

#include "rules/base/Message.h"

namespace vaward {

class Play;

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

struct CommandKind
{
    enum class Sort {
        /// It puts something right, ends the game or asks a question.
        Aside,
        /// The same, and it may take dice.
        Rolled,
        /// Something that a side does in its turn, which shows that the turn has begun. It may take dice.
        Deed
    };

    QString verb;
    /// "hit A3 [2]".
    QString form;
    Message summary;
    /// Null for what GameSession answers itself.
    void (*run)(Play &) = nullptr;
    Sort sort = Sort::Aside;
    /// The last serves for all later arguments.
    QList<Word> words;
    int fewest = 0;
    int most = 0;
};

const QList<CommandKind> &commandKinds();
const CommandKind *commandKind(const QString &verb);
/// With the nearest verbs.
QString unknownCommandText(const QString &verb);

/// docs/commands.md says what each does.
namespace commands {

void hit(Play &play);
void heal(Play &play);
void set(Play &play);

void shoot(Play &play);
void melee(Play &play);
void challenge(Play &play);

void retreat(Play &play);
void engage(Play &play);
void disengage(Play &play);
void move(Play &play);
void orders(Play &play);

void next(Play &play);
void endturn(Play &play);
void first(Play &play);
void turn(Play &play);
void phase(Play &play);

void control(Play &play);
void reroll(Play &play);
void test(Play &play);
void morale(Play &play);
void rally(Play &play);
void ammunition(Play &play);

void join(Play &play);
void leave(Play &play);
void decline(Play &play);
void capture(Play &play);
void infiltrate(Play &play);
void cast(Play &play);
void raise(Play &play);

void arrive(Play &play);
void delay(Play &play);
void reinforce(Play &play);
void objective(Play &play);
void exit(Play &play);

void mark(Play &play);
void unmark(Play &play);
void place(Play &play);
void takeout(Play &play);
void putback(Play &play);
void skip(Play &play);
void option(Play &play);
void solo(Play &play);
void moraledice(Play &play);
void note(Play &play);

void concede(Play &play);
void draw(Play &play);
void time(Play &play);
void win(Play &play);
void playon(Play &play);

} // namespace commands
} // namespace vaward
