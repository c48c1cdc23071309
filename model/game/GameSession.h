#pragma once

#include "model/game/GameState.h"
#include "model/game/Morale.h"
#include "model/game/Prompts.h"
#include "model/game/StepAccount.h"
#include "rules/combat/Explanation.h"

#include <QObject>

namespace vaward {

class Library;
struct Battle;
struct Command;

/// A combat as a command sets it up, for GameSession::rulebook().
struct CombatPreview
{
    Combat combat;
    Both<PieceCode> codes;
    Names names;
    /// The situation tags worth offering for each unit, those that are ticked included.
    Both<QList<TagId>> offered;
};

/// What a command would do.
struct Preview
{
    /// Why it cannot be done at all.
    QString refusal;
    /// Why the rules are against it. It runs only with `anyway`.
    QString warning;
    /// Things to bear in mind, which stop nothing: "It is B’s turn."
    QStringList cautions;
    /// The rolls that have been answered.
    QList<GameRoll> rolls;
    /// The next roll, and then those that would follow if it scored nothing.
    QList<GameRoll> wanted;
    std::optional<CombatPreview> combat;
    /// Filled once no roll is wanted.
    StepAccount account;

    bool isComplete() const { return refusal.isEmpty() && wanted.isEmpty(); }
};

struct Reply
{
    /// One line.
    QString text;
    /// The text is the JSON of `state`.
    bool isJson = false;
    /// After `rematch`: the new game, which is in the library.
    DocumentId newGame;
};

/// A game that is not yet stored, with solo play turned on as its next step.
Game playedSolo(const Game &game);

/// A game in play. Every change is a command, and is stored before the state shows it.
class GameSession : public QObject
{
    Q_OBJECT

public:
    /// `game` must already be in `library`, which outlives the session. With no library nothing is stored.
    static Result<std::unique_ptr<GameSession>> open(Game game, Library *library);
    ~GameSession() override;

    /// Stands in for Library::saveSteps(). A step for which it fails is not made.
    using StepStore = std::function<Result<>(const Game &game, int firstChanged)>;
    void storeThrough(StepStore store) { m_store = std::move(store); }
    /// For every text that the session gives.
    void showDistances(const DistanceStyle &style) { m_distances = style; }

    const Game &game() const { return m_game; }
    const Scenario &scenario() const { return m_game.scenario; }
    const GameState &state() const { return m_state; }
    /// With the present options, and the scenario's special rules.
    const Rulebook &rulebook() const { return *m_rulebook; }
    const RuleSet &rules() const { return m_rulebook->rules(); }

    /// Makes one step, or undoes or redoes one, or answers a question. After a failure nothing has changed.
    Result<Reply> run(const QString &line);
    /// Changes nothing. A command with `roll` shows the dice that running it would give.
    Preview preview(const QString &line) const;

    /// The titles of the steps that `undo` and `redo` would move over; empty where there is none.
    QString undoTitle() const;
    QString redoTitle() const;
    /// Step `index`, from 0, without what solo play hides. Commands count steps from 1.
    StepAccount account(int index) const;
    /// Whether a later step has corrected it, or struck it out.
    bool isReplaced(int index) const;
    /// The command that marks `hits` on a piece, or rubs them out. While a step is being corrected
    /// (`replacing`, from 1), it includes that step's own hits on the piece, so that the piece ends up as the
    /// player sees it.
    QString hitCommand(const PieceCode &code, int hits, int replacing = 0) const;
    /// The start, then the end of each turn, the last being the game as it stands.
    QList<GameState> turnEnds() const;

    Morale morale(SideId side) const { return moraleOf(scenario(), m_state, side); }
    /// Those in force under the present options.
    QList<Phase> phases() const;
    /// With its characters and markers; rulebook().profile() gives its figures.
    Troops troopsOf(const Piece &piece) const;
    /// Short texts for its tile, without its characters: "Ward · 2 turns", "has shot".
    QStringList badgesOf(const Piece &piece) const;
    /// A magician's spells, abilities and the like, a line each, for a tooltip.
    QStringList detailsOf(const Piece &piece) const;
    /// A reinforcement that the enemy must not see yet.
    bool isSecret(const Piece &piece) const;
    /// What was ticked when these two last fought, whichever attacked.
    Both<TagCounts> rememberedTicks(CombatKind kind, const PieceCode &attacker,
                                    const PieceCode &defender) const;
    /// `melee` or `shoot` with those ticks.
    Command rememberedCombat(CombatKind kind, const Both<PieceCode> &codes) const;
    /// Whether picking these two more likely means a shot or a melee.
    CombatKind likelyCombat(const PieceCode &attacker, const PieceCode &defender) const;

    /// The most pressing first.
    QList<Due> dues() const;
    /// The rules that Vaward cannot run, for the present phase.
    QList<RuleText> reminders() const;
    QList<Action> actionsFor(const PieceCode &code) const;
    QList<Action> generalActions() const;
    QList<Completion> completions(const QString &text) const;

signals:
    void changed();

private:
    GameSession(Game game, GameState state, Library *library);

    Battle battle() const;
    Result<Reply> runStep(const Command &command);
    Result<Reply> moveHead(bool forwards);
    Result<Reply> rematch(const Command &command);
    Result<> store(int head, const GameState &after, int firstChanged);
    void adopt(GameState state);

    Game m_game;
    GameState m_state;
    Library *m_library;
    StepStore m_store;
    DistanceStyle m_distances;
    std::unique_ptr<Rulebook> m_rulebook;
};

} // namespace vaward
