#include "model/army/Heraldry.h"

#include "rules/base/Tr.h"

#include <random>

namespace vaward {
namespace {

constexpr std::array usualCharges{Emblem::Crown, Emblem::Star, Emblem::Lily,  Emblem::Dragon,
                                  Emblem::Moon,  Emblem::Town, Emblem::Horse, Emblem::Heart,
                                  Emblem::Wing,  Emblem::Wood, Emblem::Flame};
constexpr quint32 ordinaryCount = quint32(Arms::Ordinary::Bordure);

/// qHash differs between versions of Qt and between processors.
quint32 seedOfName(const QString &name)
{
    return qChecksum(name.toUtf8());
}

/// Each of the first few divisions gets an ordinary of its own, and every other one reverses the tinctures.
Arms differenced(const Arms &arms, quint32 division)
{
    const Tincture second =
        arms.ordinary == Arms::Ordinary::None ? arms.chargeTincture : arms.ordinaryTincture;
    const bool reversed = division % 2 == 1;
    const Tincture figures = reversed ? arms.field : second;
    const auto charge = quint32(std::ranges::find(usualCharges, arms.charge) - usualCharges.begin());
    const quint32 ordinary = quint32(arms.ordinary) + (division - 1) % (ordinaryCount - 1);
    return {.field = reversed ? second : arms.field,
            .ordinary = Arms::Ordinary(1 + ordinary % ordinaryCount),
            .ordinaryTincture = figures,
            .charge = usualCharges[(charge + division) % usualCharges.size()],
            .chargeTincture = figures};
}

} // namespace

Arms generatedArms(quint32 seed)
{
    // The engine's output is the same in every standard library; a distribution's is not.
    std::mt19937 random(seed);
    auto field = Tincture(random() % 2);
    auto figures = Tincture(quint32(Tincture::Gules) + random() % 5);
    // A pale field takes less ink.
    if (random() % 4 == 0)
        std::swap(field, figures);
    const auto ordinary = Arms::Ordinary(1 + random() % ordinaryCount);
    return {.field = field,
            .ordinary = ordinary,
            .ordinaryTincture = figures,
            .charge = usualCharges[random() % usualCharges.size()],
            .chargeTincture = figures};
}

Arms armsOf(const Army &army, DivisionId division)
{
    const Division *found = findById(army.divisions, division);
    if (found && found->arms)
        return *found->arms;
    const Arms own = army.arms ? *army.arms : generatedArms(seedOfName(army.name));
    return found ? differenced(own, quint32(division.value())) : own;
}

void renameArmy(Army &army, const QString &name)
{
    if (name != army.name)
        army.arms = armsOf(army);
    army.name = name;
}

Emblem emblemOf(const Army &army, const Character &character)
{
    if (character.general)
        return Emblem::Crown;
    if (!character.spells.isEmpty())
        return Emblem::Staff;
    return army.commandOf(character.id) ? Emblem::Banner : Emblem::Helm;
}

Emblem emblemOf(const Army &army, const TypeId &type)
{
    const UnitType *known = army.type(type);
    return known ? emblemOf(*known) : emblemOf(UnitType{.id = type});
}

QString photographOf(const Army &army, const Entry &entry)
{
    const UnitType *type = army.type(entry.type);
    return entry.photograph.isEmpty() && type ? type->photograph : entry.photograph;
}

bool hasArtwork(const Army &army)
{
    const auto any = [](const auto &items, auto member) {
        return std::ranges::any_of(items, [&](const auto &item) { return !(item.*member).isEmpty(); });
    };
    return army.arms
           || std::ranges::any_of(army.divisions, [](const Division &each) { return each.arms.has_value(); })
           || any(army.characters, &Character::portrait) || any(army.entries, &Entry::photograph)
           || any(army.ownTypes, &UnitType::photograph) || any(army.ownTypes, &UnitType::emblem)
           || any(army.ownSpells, &Spell::emblem);
}

QString labelOf(Tincture tincture)
{
    return QStringList{Tr::tr("Gold"),  Tr::tr("Silver"), Tr::tr("Red"),  Tr::tr("Blue"),
                       Tr::tr("Green"), Tr::tr("Purple"), Tr::tr("Black")}
        .at(int(tincture));
}

QString labelOf(Arms::Partition partition)
{
    return QStringList{Tr::tr("Undivided"), Tr::tr("Per pale"), Tr::tr("Per fess"), Tr::tr("Per bend"),
                       Tr::tr("Quarterly")}
        .at(int(partition));
}

QString labelOf(Arms::Ordinary ordinary)
{
    return QStringList{Tr::tr("None"),  Tr::tr("Chevron"), Tr::tr("Bend"), Tr::tr("Saltire"), Tr::tr("Chief"),
                       Tr::tr("Cross"), Tr::tr("Fess"),    Tr::tr("Pale"), Tr::tr("Bordure")}
        .at(int(ordinary));
}

} // namespace vaward
