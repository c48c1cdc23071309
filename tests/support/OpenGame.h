#pragma once

#include "forms/tracker/TrackerPage.h"
#include "model/game/session/GameSession.h"
#include "tests/support/TestWorkspace.h"

namespace vaward {

class Tile;

/// A new game in a tracker that is shown, and the gestures of a player.
class OpenGame
{
public:
    explicit OpenGame(const Scenario &scenario);

    const GameSession &session() const;
    const GameState &state() const { return session().state(); }
    const Piece &piece(const PieceCode &code) const { return *state().piece(code); }
    int steps() const { return session().game().head; }
    Tile &tile(const PieceCode &code) const;

    /// One click on the tile's name.
    void pick(const PieceCode &code) const;
    /// One click on that box of the tile, from 0.
    void clickBox(const PieceCode &code, int box) const;
    /// Types a line into the command box, and leaves the box. Throws if the line is refused.
    void command(const QString &line);
    /// Types on whatever has the focus, key by key; "\n" is Return.
    void keys(const QString &text);
    /// Clicks a button that opens a menu, then the item for that command, in whichever submenu.
    void chooseFromMenu(const QString &button, const QString &item) const;

    TestWorkspace workspace;
    TrackerPage page;
};

/// `units` of the type, or of each type in turn where none is given, and a general.
Army plainArmy(const QString &rules, const QString &name, int units, const QString &type = {});
/// Two such armies, A to go first.
Scenario plainBattle(const QString &rules, int units, const QString &type = {});

} // namespace vaward
