#include "forms/paper/sheets/Subject.h"

#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/game/record/Effects.h"
#include "model/game/state/PieceWords.h"
#include "model/report/Whereabouts.h"
#include "model/scenario/MapLimits.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/battle/Queries.h"

#include <QColor>

namespace vaward::paper {
namespace {

QString placeWords(const Scenario &scenario, const Piece &piece)
{
    const Reinforcement *arrival =
        piece.arrival ? &scenario.reinforcements[qsizetype(piece.arrival.place())] : nullptr;
    if (piece.place == Place::Waiting && arrival)
        return (arrival->secret ? Tr::tr("secret, arrives %1") : Tr::tr("arrives %1"))
            .arg(arrivalTimeText(*arrival));
    return piece.place == Place::Table ? QString() : whereabouts(piece);
}

QString markerWords(const Subject &subject, const Marker &marker)
{
    const QString name = measuredIn(markerName(subject.state, marker), subject.options.distances).shown();
    return marker.ends == Marker::Ends::WhenRemoved
               ? name
               : Tr::tr("%1 for %n turn(s)", nullptr, marker.turns).arg(name);
}

QString statusWords(const Subject &subject, const Piece &piece)
{
    QStringList parts;
    if (piece.with) {
        const QString pattern = piece.kind == Piece::Kind::Integral ? Tr::tr("part of %1")
                                : piece.isUnit()                    ? Tr::tr("behind %1")
                                                                    : Tr::tr("with %1");
        parts.append(pattern.arg(subject.state.code(piece.with)));
    }
    parts.append(placeWords(*subject.scenario, piece));
    if (piece.conjured)
        parts.append(Tr::tr("does not count for morale"));
    if (piece.isOnTable()) {
        for (const Marker &marker : piece.markers)
            parts.append(markerWords(subject, marker));
    }
    return dotted(parts);
}

QList<Tally> talliesOf(const Subject &subject, const Stand &stand)
{
    QList<Tally> tallies;
    if (!stand.piece.isUnit())
        return tallies;
    if (spendsAmmunition(subject.state.setup(), stand.piece))
        tallies.append({Tr::tr("No ammo"), 1, int(stand.piece.fighter.standing.outOfAmmunition)});
    for (const TagId &id : stand.identity.tags.keys()) {
        const Tag *tag = subject.rules().tag(id);
        if (tag && tag->oneUse)
            tallies.append(
                {tag->name.shown(), 1, int(stand.piece.spentTags.has(subject.rulebook.bitOf(id)))});
    }
    return tallies;
}

Entry entryFor(const Army &army, const Identity &unit)
{
    if (const Entry *entry = unit.number ? army.entryOf(unit.number) : nullptr)
        return *entry;
    Entry entry{.type = unit.type, .name = unit.name.shown()};
    for (const Tag &tag : army.rules->tags) {
        if (tag.kind == Tag::Kind::Quality && unit.tags.contains(tag.id))
            entry.quality = tag.id;
        else if (tag.kind == Tag::Kind::Trait && unit.tags.contains(tag.id))
            entry.traits.append(tag.id);
    }
    return entry;
}

Stand standOf(const Subject &subject, const Piece &piece)
{
    const Identity &identity = subject.state.identity(piece);
    Stand stand{piece, identity, &armyOf(*subject.scenario, identity),
                characterOf(*subject.scenario, identity)};
    if (!stand.character)
        stand.entry = entryFor(*stand.army, identity);
    stand.troops = subject.state.troopsOf(piece);
    stand.profile = subject.rulebook.profile(stand.troops);
    stand.status = statusWords(subject, piece);
    stand.tallies = talliesOf(subject, stand);
    for (const SpellIndex spell : piece.spentSpells)
        stand.spentSpells.append(subject.state.setup().spellsOf(piece.id)[spell.place()].spell.id);
    stand.secret = piece.place == Place::Waiting && piece.arrival
                   && subject.scenario->reinforcements[qsizetype(piece.arrival.place())].secret;
    return stand;
}

/// A unit's row says who is with it, since he changes how it fights.
void nameCompanions(QList<Stand> &stands)
{
    QMap<PieceId, QStringList> companions;
    for (const Stand &stand : std::as_const(stands)) {
        if (stand.character && !isLost(stand.piece.place))
            companions[stand.piece.with].append(stand.identity.code);
    }
    for (Stand &stand : stands) {
        if (companions.contains(stand.piece.id))
            stand.status =
                dotted({Tr::tr("with %1").arg(joinedWithAnd(companions[stand.piece.id])), stand.status});
    }
}

QList<Stand> monstersToCome(const Stand &caster, const Rulebook &rulebook)
{
    const UnitType *type = caster.character ? caster.army->type(caster.character->monster) : nullptr;
    if (!type || isLost(caster.piece.place))
        return {};
    Stand monster{.army = caster.army,
                  .entry = {.division = listedDivision(*caster.army, *caster.character), .type = type->id},
                  .troops = {*type},
                  .profile = rulebook.profile({*type}),
                  .status = Tr::tr("if %1 summons it").arg(caster.identity.code),
                  .secret = caster.secret};
    monster.piece = {.side = caster.piece.side, .strength = monster.profile.figures[Figure::Strength]};
    monster.identity.code = QString(letterOf(caster.piece.side)) + "__";
    monster.identity.name = Message::of(type->name);
    monster.identity.shortName = Message::of(type->shortName.isEmpty() ? type->name : type->shortName);
    monster.identity.type = type->id;
    const auto summons = [&](const SpellId &id) {
        const Spell *spell = caster.army->spell(id);
        return spell && spell->effect == Spell::Effect::Summon;
    };
    return QList<Stand>(std::max<qsizetype>(0, std::ranges::count_if(caster.character->spells, summons)
                                                   - std::ranges::count_if(caster.spentSpells, summons)),
                        monster);
}

Stands knownTo(Audience audience, SideId side, const QList<Stand> &stands)
{
    Stands known;
    for (const Stand &stand : stands) {
        if (stand.piece.side == side && (!stand.secret || knowsSecretsOf(audience, side)))
            known.append(&stand);
    }
    return known;
}

Subject subjectFrom(const Document &document, Scenario scenario, std::optional<GameState> state,
                    const PackOptions &options)
{
    if (state) {
        scenario.options = state->options();
        for (const Piece &piece : state->pieces) {
            if (piece.arrival && piece.place != Place::Waiting && piece.place != Place::TakenOut)
                scenario.reinforcements[qsizetype(piece.arrival.place())].secret = false;
        }
    }
    for (const OptionId &option : options.options) {
        if (!scenario.options.contains(option))
            scenario.options.append(option);
    }
    if (!state)
        state.emplace(scenario);
    state->setOptions(scenario.options);
    state->refresh();
    Subject subject{.kind = kindOf(document),
                    .title = kindOf(document) == DocumentKind::Army ? scenario.name : nameOf(document),
                    .options = options,
                    .scenario = std::make_shared<const Scenario>(scenario),
                    .state = *state,
                    .rulebook = state->rulebook()};
    for (const Piece &piece : subject.state.pieces)
        subject.stands.append(standOf(subject, piece));
    nameCompanions(subject.stands);
    for (const Stand &stand : std::as_const(subject.stands))
        subject.monsters += monstersToCome(stand, subject.rulebook);
    return subject;
}

Scenario loneArmyScenario(const Army &army, Audience audience)
{
    Scenario scenario{.name = army.name, .rules = army.rules, .turnLimit = army.rules->turnLimit};
    scenario.addForce(audience == Audience::B ? SideId::B : SideId::A, army);
    return scenario;
}

} // namespace

QString Stand::name() const
{
    return character ? characterTitle(*army, *character) : identity.name.shown();
}

const UnitType &Stand::type() const
{
    const UnitType *charted = army->type(identity.type);
    return charted ? *charted : troops.type;
}

QList<SideId> Subject::sides() const
{
    QList<SideId> present(bothSides.begin(), bothSides.end());
    present.removeIf([&](SideId side) { return scenario->side(side).forces.isEmpty(); });
    return present;
}

QList<SideId> Subject::ownSides() const
{
    QList<SideId> own = sides();
    own.removeIf([&](SideId side) { return options.audience == audienceOf(enemyOf(side)); });
    return own;
}

Stands Subject::standsOf(SideId side, Audience audience) const
{
    return knownTo(audience, side, stands);
}

Stands Subject::monstersOf(SideId side, Audience audience) const
{
    return knownTo(audience, side, monsters);
}

bool Subject::hasSecretTroops() const
{
    return std::ranges::any_of(stands, &Stand::secret);
}

QRgb Subject::colourOf(SideId side) const
{
    return options.colour ? inkOfSide(side, scenario->side(side).colour) : ink::black;
}

QRgb inkOfSide(SideId side, const QString &chosen)
{
    QColor colour = QColor::fromString(chosen);
    if (!colour.isValid())
        return side == SideId::A ? 0xff27508f : 0xffa8421f;
    // Codes are written in it, on white.
    while (qGray(colour.rgb()) > 120)
        colour = colour.darker(115);
    return colour.rgb();
}

Result<QList<Subject>> subjectsOf(const QList<Document> &documents, const PackOptions &options)
{
    QList<Subject> subjects;
    for (qsizetype at = 0; at < documents.size(); ++at) {
        const Document &document = documents[at];
        Scenario scenario{.rules = rulesOf(document)};
        std::optional<GameState> state;
        if (const auto *game = std::get_if<Game>(&document)) {
            const Result<GameState> present = stateOf(*game);
            if (!present)
                return failure(present.error());
            scenario = game->scenario;
            state = *present;
        } else if (const auto *given = std::get_if<Scenario>(&document)) {
            scenario = *given;
        } else if (const auto *army = std::get_if<Army>(&document)) {
            const Army *enemy = at + 1 < documents.size() ? std::get_if<Army>(&documents[at + 1]) : nullptr;
            const bool paired = enemy && enemy->rules->id == army->rules->id;
            scenario = paired ? scenarioOf(*army, *enemy) : loneArmyScenario(*army, options.audience);
            at += int(paired);
        }
        if (const Result<> size = checkMapSize(scenario.map.features); !size)
            return failure(size.error());
        subjects.append(subjectFrom(document, scenario, state, options));
    }
    return subjects;
}

} // namespace vaward::paper
