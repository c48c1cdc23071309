#include "model/game/record/Effects.h"

#include "model/game/record/StateFields.h"
#include "rules/base/Tr.h"
#include "rules/json/Node.h"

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

    bool addsPiece() const { return field == newPieceField && to.toBool(); }
    bool removesPiece() const { return field == newPieceField && !to.toBool(); }
};

/// In the order, and with the sense, in which they are applied.
QList<Effect> effectsIn(const QJsonArray &array, Direction direction = Direction::Forwards)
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

/// The two states have the same pieces.
void appendChanges(QJsonArray &effects, const GameState &before, const GameState &after)
{
    const auto append = [&](const StateFields &fields, const QString &name, size_t owner) {
        for (const StateField &field : fields) {
            if (field.differs(before, after, owner))
                effects.append(
                    QJsonArray{name, field.key, field.get(before, owner), field.get(after, owner)});
        }
    };
    append(gameFields(), "", 0);
    for (const SideId side : bothSides)
        append(sideFields(), letterOf(side), size_t(side));
    for (const Piece &piece : after.pieces) {
        const bool isNewcomer = piece.id.place() >= after.setup().pieces.size();
        if (isNewcomer || piece != before[piece.id])
            append(pieceFields(), after.code(piece.id), piece.id.place());
    }
}

[[noreturn]] void refuseUnknown(const QString &word)
{
    throw json::Refusal{Tr::tr("“%1” is not known").arg(word.left(40))};
}

/// The field that the effect changes, and the place of its owner.
std::pair<const StateField &, size_t> targetOf(const GameState &state, const Effect &effect)
{
    const bool isSide = effect.owner == "A" || effect.owner == "B";
    const Piece *piece = isSide ? nullptr : state.piece(effect.owner);
    if (!piece && !isSide && !effect.owner.isEmpty())
        refuseUnknown(effect.owner);
    for (const StateField &field : piece ? pieceFields() : isSide ? sideFields() : gameFields()) {
        if (effect.field == field.key)
            return {field, piece ? piece->id.place() : size_t(effect.owner == "B")};
    }
    refuseUnknown(effect.field);
}

void changePieces(GameState &state, const Effect &effect)
{
    const bool hasNewcomer = state.pieces.size() > state.setup().pieces.size();
    if (effect.addsPiece() && !state.piece(effect.owner) && state.pieces.size() < limits::piecesInBattle)
        state.addPiece(effect.owner);
    else if (effect.removesPiece() && hasNewcomer && state.identities.last().code == effect.owner)
        state.removeLastPiece();
    else
        throw json::Refusal{Tr::tr("“%1” is out of place").arg(effect.owner.left(40))};
}

/// Leaves what is derived as it was.
void applyEffects(GameState &state, const QJsonArray &array, Direction direction)
{
    const QList<Effect> effects = effectsIn(array, direction);
    for (auto first = effects.begin(); first != effects.end();) {
        // A field may name a piece that the list brings into being only later.
        const auto last = std::find_if(first, effects.end(), std::mem_fn(&Effect::removesPiece));
        for (const Effect &effect : std::ranges::subrange(first, last)) {
            if (effect.addsPiece())
                changePieces(state, effect);
        }
        for (const Effect &effect : std::ranges::subrange(first, last)) {
            if (effect.addsPiece())
                continue;
            const auto [field, owner] = targetOf(state, effect);
            field.set(state, owner, effect.to);
            if (effect.field == "division"
                && (effect.to.toInt() < 0 || effect.to.toInt() >= state.game().divisions().size()))
                refuseUnknown(QString::number(effect.to.toInt()));
        }
        if (last != effects.end())
            changePieces(state, *last);
        first = last == effects.end() ? last : last + 1;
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

bool countsHits(const Effect &effect)
{
    return effect.field == "hits" || effect.field == "excess_hits";
}

/// What a field that now holds `present` should hold, given that `effect` is to be made after all.
QJsonValue carried(const QJsonValue &present, const Effect &effect)
{
    if (countsHits(effect))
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
    gained.removeIf([&](const QVariant &item) { return effect.field == "engaged" && items.contains(item); });
    return QJsonArray::fromVariantList(items + gained);
}

/// It is drawn afresh from the hits.
bool followsFromHits(const Effect &effect)
{
    return effect.field == "strength" || effect.field == "result"
           || (effect.field == "place" && (effect.from == "destroyed" || effect.to == "destroyed"));
}

} // namespace

QJsonArray effectsBetween(const GameState &before, const GameState &after)
{
    QJsonArray effects;
    const auto [firstGone, firstNew] =
        std::ranges::mismatch(before.identities, after.identities, {}, &Identity::code, &Identity::code);
    if (firstGone == before.identities.end() && firstNew == after.identities.end()) {
        appendChanges(effects, before, after);
        return effects;
    }
    // Pieces are blank as they come and go, so that undoing the step can fill them in again.
    const QList<Identity> gone(firstGone, before.identities.end());
    GameState between = before;
    for (qsizetype count = 0; count < gone.size(); ++count)
        between.removeLastPiece();
    GameState blanked = between;
    for (const Identity &each : gone)
        blanked.addPiece(each.code);
    appendChanges(effects, before, blanked);
    for (qsizetype place = gone.size(); place-- > 0;)
        effects.append(QJsonArray{gone[place].code, newPieceField, true, false});
    for (const Identity &each : std::ranges::subrange(firstNew, after.identities.end())) {
        effects.append(QJsonArray{each.code, newPieceField, false, true});
        between.addPiece(each.code);
    }
    appendChanges(effects, between, after);
    return effects;
}

QByteArray stepEffects(const GameState &opening, int index, const GameState &before, const GameState &after,
                       const QJsonArray &replacement)
{
    QJsonArray effects = effectsBetween(before, after);
    if (!replacement.isEmpty())
        effects.append(QJsonArray{"", replacementField, QJsonValue(), replacement});
    if ((index + 1) % stepsToACheckpoint == 0)
        effects.append(QJsonArray{"", checkpointField, QJsonValue(), effectsBetween(opening, after)});
    return QJsonDocument(effects).toJson(QJsonDocument::Compact);
}

QJsonArray effectsOf(const Step &step)
{
    return QJsonDocument::fromJson(step.effects).array();
}

QJsonArray replacementIn(const Step &correction)
{
    for (const auto &effect : effectsOf(correction)) {
        if (effect.toArray().at(1) == replacementField)
            return effect.toArray().at(3).toArray();
    }
    return {};
}

int hitsIn(const QJsonArray &effects, const PieceCode &code)
{
    int hits = 0;
    for (const Effect &effect : effectsIn(effects)) {
        if (effect.owner == code && countsHits(effect))
            hits += effect.to.toInt() - effect.from.toInt();
    }
    return hits;
}

Result<> applyStep(GameState &state, const Game &game, int index, Direction direction)
{
    try {
        applyEffects(state, parsedEffects(game.steps[index]), direction);
    } catch (const json::Refusal &refusal) {
        return damagedStep(index, refusal);
    }
    state.refresh();
    return {};
}

Result<GameState> stateAfter(GameState opening, const Game &game, int steps)
{
    if (steps < 0 || steps > game.steps.size())
        return failure(Tr::tr("The game has no step %1.").arg(steps));
    GameState state = std::move(opening);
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
    state.refresh();
    return state;
}

Result<GameState> stateOf(const Game &game)
{
    return stateAfter(GameState(game.scenario), game, game.head);
}

Result<> carryEffects(GameState &state, const QJsonArray &effects)
{
    const QList<Effect> list = effectsIn(effects);
    try {
        for (const Effect &effect : list) {
            if (effect.addsPiece())
                changePieces(state, effect);
        }
        for (const Effect &effect : list) {
            const bool isOfPiece = effect.owner.size() > 1;
            if (effect.field == newPieceField || followsFromHits(effect)
                || (isOfPiece && !state.piece(effect.owner)))
                continue;
            const auto [field, owner] = targetOf(state, effect);
            field.set(state, owner, carried(field.get(state, owner), effect));
        }
    } catch (const json::Refusal &refusal) {
        return failure(refusal.message);
    }
    return {};
}

} // namespace vaward
