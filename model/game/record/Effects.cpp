#include "model/game/record/Effects.h"

#include "model/game/NewGame.h"
#include "model/game/record/StateFields.h"

#include <QJsonDocument>

namespace vaward {
namespace {

constexpr int stepsToACheckpoint = 200;
constexpr QLatin1String newPieceField("new");
constexpr QLatin1String checkpointField("checkpoint");
constexpr QLatin1String replacementField("replacement");

struct Effect
{
    QString owner;
    QString field;
    QJsonValue from;
    QJsonValue to;
};

/// In the order, and with the sense, in which they are applied.
QList<Effect> effectsIn(const QJsonArray &array, Direction direction)
{
    QList<Effect> effects;
    for (const auto &value : array) {
        const QJsonArray parts = value.toArray();
        Effect effect{parts.at(0).toString(), parts.at(1).toString(), parts.at(2), parts.at(3)};
        if (direction == Direction::Backwards)
            std::swap(effect.from, effect.to);
        if (effect.field != checkpointField && effect.field != replacementField)
            effects.append(effect);
    }
    if (direction == Direction::Backwards)
        std::ranges::reverse(effects);
    return effects;
}

template <class Owner>
void appendChanges(QJsonArray &effects, const QString &name, const Owner &before, const Owner &after)
{
    for (const StateField<Owner> &field : fieldsOf(before)) {
        if (field.differs(before, after))
            effects.append(QJsonArray{name, field.key, field.get(before), field.get(after)});
    }
}

/// Calls `visit` with what the effect changes and its StateField.
template <class Visit>
void visitField(GameState &state, const Effect &effect, Visit visit)
{
    const auto visitOwner = [&](auto &owner) {
        for (const auto &field : fieldsOf(owner)) {
            if (effect.field == field.key)
                return visit(owner, field);
        }
        throw json::Refusal{Tr::tr("“%1” is not known").arg(effect.field.left(40))};
    };
    if (effect.owner.isEmpty())
        visitOwner(state);
    else if (effect.owner == "A" || effect.owner == "B")
        visitOwner(effect.owner == "A" ? state.a : state.b);
    else if (Piece *piece = state.piece(effect.owner))
        visitOwner(*piece);
    else
        throw json::Refusal{Tr::tr("“%1” is not known").arg(effect.owner.left(40))};
}

void applyEffects(GameState &state, const QJsonArray &effects, Direction direction)
{
    for (const Effect &effect : effectsIn(effects, direction)) {
        if (effect.field != newPieceField) {
            visitField(state, effect, [&](auto &owner, const auto &field) { field.set(owner, effect.to); });
            const Piece *piece = std::as_const(state).piece(effect.owner);
            if (piece && (piece->division < 0 || piece->division >= state.divisions.size()))
                throw json::Refusal{Tr::tr("“%1” is not known").arg(piece->division)};
        } else if (direction == Direction::Forwards && !state.piece(effect.owner)) {
            state.add({.code = effect.owner});
        } else if (direction == Direction::Backwards && !state.pieces().isEmpty()
                   && state.pieces().last().code == effect.owner) {
            state.removeLastPiece();
        } else {
            throw json::Refusal{Tr::tr("“%1” is out of place").arg(effect.owner.left(40))};
        }
    }
}

QJsonArray parsedEffects(const Step &step)
{
    const QJsonDocument document = QJsonDocument::fromJson(step.effects);
    if (!document.isArray())
        throw json::Refusal{Tr::tr("its effects cannot be read")};
    return document.array();
}

tl::unexpected<Error> damagedStep(int index, const json::Refusal &refusal)
{
    return failure(
        Tr::tr("Step %1 of the game is damaged: %2.").arg(QString::number(index + 1), refusal.message));
}

/// What a field that now holds `present` should hold, given that `effect` is to be made after all.
QJsonValue carried(const QJsonValue &present, const Effect &effect, Carry carry)
{
    if (carry == Carry::Adds)
        return present.toInt() + effect.to.toInt() - effect.from.toInt();
    if (present == effect.from)
        return effect.to;
    if (!present.isArray())
        return present;
    QVariantList items = present.toArray().toVariantList();
    QVariantList gained = effect.to.toArray().toVariantList();
    for (const QVariant &item : effect.from.toArray().toVariantList()) {
        if (!gained.removeOne(item))
            items.removeOne(item);
    }
    return QJsonArray::fromVariantList(items + gained);
}

/// Later steps may name a piece, so one that should never have come is taken out, not removed.
void carryNewPiece(GameState &state, const PieceCode &code, Direction direction)
{
    Piece *piece = state.piece(code);
    if (direction == Direction::Backwards && piece)
        piece->place = Place::TakenOut;
    else if (!piece)
        state.add({.code = code});
    else if (piece->place == Place::TakenOut)
        *piece = {.code = code};
    else
        throw json::Refusal{Tr::tr("A later step has given the number %1 to another unit.").arg(code)};
}

} // namespace

QJsonArray effectsBetween(const GameState &before, const GameState &after)
{
    QJsonArray effects;
    appendChanges(effects, "", before, after);
    for (const SideId side : bothSides)
        appendChanges(effects, letterOf(side), before.of(side), after.of(side));
    for (qsizetype index = 0; index < after.pieces().size(); ++index) {
        const Piece &piece = after.pieces()[index];
        if (index >= before.pieces().size()) {
            effects.append(QJsonArray{piece.code, newPieceField, false, true});
            appendChanges(effects, piece.code, Piece{}, piece);
        } else if (piece != before.pieces()[index]) {
            appendChanges(effects, piece.code, before.pieces()[index], piece);
        }
    }
    return effects;
}

QByteArray stepEffects(const Scenario &scenario, int index, const GameState &before, const GameState &after,
                       const QJsonArray &replacement)
{
    QJsonArray effects = effectsBetween(before, after);
    if (!replacement.isEmpty())
        effects.append(QJsonArray{"", replacementField, QJsonValue(), replacement});
    if ((index + 1) % stepsToACheckpoint == 0)
        effects.append(
            QJsonArray{"", checkpointField, QJsonValue(), effectsBetween(startOf(scenario), after)});
    return QJsonDocument(effects).toJson(QJsonDocument::Compact);
}

QJsonArray effectsOf(const Step &step)
{
    return QJsonDocument::fromJson(step.effects).array();
}

int hitsIn(const QJsonArray &effects, const PieceCode &code)
{
    int hits = 0;
    for (const Effect &effect : effectsIn(effects, Direction::Forwards)) {
        if (effect.owner == code && (effect.field == "hits" || effect.field == "excess_hits"))
            hits += effect.to.toInt() - effect.from.toInt();
    }
    return hits;
}

bool changesTurn(const Step &step)
{
    // The turn is the first field that effectsBetween() writes.
    return step.effects.startsWith("[[\"\",\"turn\",");
}

QJsonArray replacementIn(const Step &correction)
{
    for (const auto &effect : effectsOf(correction)) {
        if (effect.toArray().at(1) == replacementField)
            return effect.toArray().at(3).toArray();
    }
    return {};
}

Result<> applyStep(GameState &state, const Game &game, int index, Direction direction)
{
    try {
        applyEffects(state, parsedEffects(game.steps[index]), direction);
        return {};
    } catch (const json::Refusal &refusal) {
        return damagedStep(index, refusal);
    }
}

Result<GameState> stateAfter(const Game &game, int steps)
{
    if (steps < 0 || steps > game.steps.size())
        return failure(Tr::tr("The game has no step %1.").arg(steps));
    GameState state = startOf(game.scenario);
    int index = steps - steps % stepsToACheckpoint - 1;
    try {
        const QJsonArray effects = index < 0 ? QJsonArray() : parsedEffects(game.steps[index]);
        const QJsonArray last = effects.isEmpty() ? QJsonArray() : effects.last().toArray();
        if (last.at(1) == checkpointField)
            applyEffects(state, last.at(3).toArray(), Direction::Forwards);
        else
            index = -1;
        while (++index < steps)
            applyEffects(state, parsedEffects(game.steps[index]), Direction::Forwards);
    } catch (const json::Refusal &refusal) {
        return damagedStep(index, refusal);
    }
    return state;
}

Result<GameState> stateOf(const Game &game)
{
    return stateAfter(game, game.head);
}

Result<> carryEffects(GameState &state, const QJsonArray &effects, Direction direction, bool isRecent)
{
    const QList<Effect> list = effectsIn(effects, direction);
    QSet<PieceCode> withdrawn;
    for (const Effect &effect : list) {
        if (effect.field == newPieceField && direction == Direction::Backwards)
            withdrawn.insert(effect.owner);
    }
    try {
        for (const Effect &effect : list) {
            if (effect.field == newPieceField) {
                carryNewPiece(state, effect.owner, direction);
            } else if (!withdrawn.contains(effect.owner)) {
                visitField(state, effect, [&](auto &owner, const auto &field) {
                    if (isRecent || field.carry != Carry::Fades)
                        field.set(owner, carried(field.get(owner), effect, field.carry));
                });
            }
        }
    } catch (const json::Refusal &refusal) {
        return failure(refusal.message);
    }
    return {};
}

} // namespace vaward
