#include "forms/paper/sheets/PackOptions.h"

#include "rules/base/Tr.h"

namespace vaward::paper {

Words<Sheet> wordsFor(Sheet)
{
    return {{Sheet::Roster, "roster"},
            {Sheet::Quick, "quick"},
            {Sheet::QuickBack, "quick-back"},
            {Sheet::Reference, "reference"},
            {Sheet::Characters, "characters"},
            {Sheet::Spells, "spells"},
            {Sheet::Units, "units"},
            {Sheet::Labels, "labels"},
            {Sheet::Counters, "counters"},
            {Sheet::Briefing, "briefing"},
            {Sheet::Map, "map"},
            {Sheet::Differences, "differences"}};
}

Words<PaperSize> wordsFor(PaperSize)
{
    return {{PaperSize::A4, "a4"}, {PaperSize::Letter, "letter"}};
}

Words<CardSize> wordsFor(CardSize)
{
    return {{CardSize::Poker, "poker"}, {CardSize::Tarot, "tarot"}, {CardSize::Index, "index"}};
}

Words<Backs> wordsFor(Backs)
{
    return {{Backs::None, "none"}, {Backs::FoldOver, "fold"}, {Backs::Duplex, "duplex"}};
}

Words<UnitCards> wordsFor(UnitCards)
{
    return {{UnitCards::PerType, "type"}, {UnitCards::PerUnit, "unit"}};
}

Words<DistanceUnit> wordsFor(DistanceUnit)
{
    return {{DistanceUnit::Inches, "inches"},
            {DistanceUnit::Centimetres, "cm"},
            {DistanceUnit::Lengths, "lengths"}};
}

Words<Audience> wordsFor(Audience)
{
    return {{Audience::Host, "host"}, {Audience::A, "a"}, {Audience::B, "b"}, {Audience::Both, "both"}};
}

QString sheetName(Sheet sheet)
{
    switch (sheet) {
    case Sheet::Briefing:
        return Tr::tr("Briefing");
    case Sheet::Map:
        return Tr::tr("Map");
    case Sheet::Roster:
        return Tr::tr("Roster");
    case Sheet::Quick:
        return Tr::tr("Quick reference");
    case Sheet::QuickBack:
        return Tr::tr("Back of the quick reference");
    case Sheet::Reference:
        return Tr::tr("Full rules");
    case Sheet::Counters:
        return Tr::tr("Counters and markers");
    case Sheet::Differences:
        return Tr::tr("House rules");
    case Sheet::Characters:
        return Tr::tr("Character cards");
    case Sheet::Spells:
        return Tr::tr("Spell cards");
    case Sheet::Units:
        return Tr::tr("Unit cards");
    case Sheet::Labels:
        break;
    }
    return Tr::tr("Base labels");
}

} // namespace vaward::paper
