#include "rules/wording/RuleLabels.h"

#include "rules/base/Tr.h"

namespace vaward {

QString labelOf(Occasion occasion)
{
    switch (occasion) {
    case Occasion::Always:
        return Tr::tr("On the unit’s figures");
    case Occasion::Combat:
        return Tr::tr("In any combat");
    case Occasion::Melee:
        return Tr::tr("In melee");
    case Occasion::Shooting:
        return Tr::tr("In shooting");
    case Occasion::Test:
        return Tr::tr("In a test");
    case Occasion::Retreat:
        return Tr::tr("In a retreat");
    }
    return {};
}

QString labelOf(Mechanic::DiceFrom source)
{
    switch (source) {
    case Mechanic::DiceFrom::Strength:
        return Tr::tr("One for each point of its strength");
    case Mechanic::DiceFrom::WeakerStrength:
        return Tr::tr("One for each point of the weaker unit");
    case Mechanic::DiceFrom::Chart:
        return Tr::tr("As the chart says");
    case Mechanic::DiceFrom::One:
        return Tr::tr("Just one");
    }
    return {};
}

QString labelOf(Mechanic::HitOn way)
{
    switch (way) {
    case Mechanic::HitOn::Number:
        return Tr::tr("At least a fixed number");
    case Mechanic::HitOn::Defence:
        return Tr::tr("At least the enemy’s defence");
    case Mechanic::HitOn::Power:
        return Tr::tr("At most its own power");
    case Mechanic::HitOn::Score:
        return Tr::tr("The score is the number of hits");
    }
    return {};
}

QString labelOf(Tag::Effect effect)
{
    switch (effect) {
    case Tag::Effect::None:
        return Tr::tr("Nothing");
    case Tag::Effect::AddsStrength:
        return Tr::tr("Its number adds to the unit’s strength");
    case Tag::Effect::TakesOverflow:
        return Tr::tr("Its number takes hits beyond the unit’s last");
    case Tag::Effect::TakesHitsFirst:
        return Tr::tr("Its number takes hits before the unit does");
    case Tag::Effect::OutOfAmmunition:
        return Tr::tr("It marks a unit that has run out of ammunition");
    case Tag::Effect::ChallengeCannotBeDeclined:
        return Tr::tr("The character’s challenge cannot be declined");
    case Tag::Effect::Infiltrates:
        return Tr::tr("The character may join an enemy unit in disguise");
    }
    return {};
}

QString labelOf(Spell::Effect effect)
{
    switch (effect) {
    case Spell::Effect::Marker:
        return Tr::tr("Marks the target, for the players to judge");
    case Spell::Effect::Status:
        return Tr::tr("Changes how the target fights or moves");
    case Spell::Effect::Heal:
        return Tr::tr("Gives back strength");
    case Spell::Effect::Summon:
        return Tr::tr("Summons a monster");
    case Spell::Effect::Raise:
        return Tr::tr("Raises dead units");
    case Spell::Effect::Test:
        return Tr::tr("Makes units take a test");
    case Spell::Effect::Hits:
        return Tr::tr("Causes hits");
    }
    return {};
}

QString labelOf(Test::Outcome outcome)
{
    switch (outcome) {
    case Test::Outcome::Pass:
        return Tr::tr("passes");
    case Test::Outcome::Fail:
        return Tr::tr("fails");
    case Test::Outcome::Retreat:
        return Tr::tr("retreats");
    case Test::Outcome::Rout:
        return Tr::tr("routs");
    case Test::Outcome::HalfMove:
        return Tr::tr("moves at half");
    case Test::Outcome::Halt:
        return Tr::tr("halts");
    }
    return {};
}

QString labelOf(Routine::Kind kind)
{
    switch (kind) {
    case Routine::Kind::CardDraw:
        return Tr::tr("A card decides who goes first");
    case Routine::Kind::RollOff:
        return Tr::tr("A roll-off decides who goes first");
    case Routine::Kind::Initiative:
        return Tr::tr("One side holds the initiative");
    case Routine::Kind::InitiativeLosses:
        return Tr::tr("Losses count against the initiative");
    case Routine::Kind::Orders:
        return Tr::tr("Commanders roll for orders");
    case Routine::Kind::Control:
        return Tr::tr("Units test to move");
    case Routine::Kind::GeneralLost:
        return Tr::tr("Units test when the general falls");
    case Routine::Kind::CharacterLost:
        return Tr::tr("Units test when any character falls");
    case Routine::Kind::Capture:
        return Tr::tr("A character left alone may be captured");
    case Routine::Kind::Challenge:
        return Tr::tr("Characters may challenge");
    case Routine::Kind::Command:
        return Tr::tr("The general rolls for command actions");
    case Routine::Kind::LighterLoss:
        return Tr::tr("A lost commander costs no phase");
    case Routine::Kind::Rally:
        return Tr::tr("Characters rally off hits");
    case Routine::Kind::VariableMove:
        return Tr::tr("Units roll for their move");
    case Routine::Kind::Retreat:
        return Tr::tr("The loser of a melee goes back");
    case Routine::Kind::Pursuit:
        return Tr::tr("The winner of a melee may pursue");
    case Routine::Kind::PartingBlow:
        return Tr::tr("A free attack on a routing army");
    }
    return {};
}

QString labelOf(BreakRule::Kind kind)
{
    switch (kind) {
    case BreakRule::Kind::Never:
        return Tr::tr("never breaks");
    case BreakRule::Kind::Concedes:
        return Tr::tr("is defeated");
    case BreakRule::Kind::Withdraws:
        return Tr::tr("withdraws");
    case BreakRule::Kind::StopsAttacking:
        return Tr::tr("may no longer attack");
    case BreakRule::Kind::RollsEachTurn:
        return Tr::tr("takes a test each turn");
    case BreakRule::Kind::RollsEachLoss:
        return Tr::tr("rolls at each loss");
    }
    return {};
}

QString labelOf(CharacterRules::Attachment attachment)
{
    switch (attachment) {
    case CharacterRules::Attachment::None:
        return Tr::tr("Is not with a unit");
    case CharacterRules::Attachment::Integral:
        return Tr::tr("Is part of one unit for good");
    case CharacterRules::Attachment::Attached:
        return Tr::tr("Is with a unit, and may switch");
    case CharacterRules::Attachment::Either:
        return Tr::tr("Is part of a unit, or acts alone");
    }
    return {};
}

QString labelOf(Level level)
{
    switch (level) {
    case Level::Note:
        return Tr::tr("Note");
    case Level::Warning:
        return Tr::tr("Warning");
    case Level::Error:
        return Tr::tr("Error");
    }
    return {};
}

QString labelOf(ArmyCheck::Code code)
{
    switch (code) {
    case ArmyCheck::Code::DivisionSize:
        return Tr::tr("The size of a division");
    case ArmyCheck::Code::NoCommander:
        return Tr::tr("Each division has a commander");
    case ArmyCheck::Code::NoGeneral:
        return Tr::tr("The army has a general");
    case ArmyCheck::Code::NoDivision:
        return Tr::tr("Each unit is in a division");
    case ArmyCheck::Code::CharacterStrength:
        return Tr::tr("The strength of a character");
    case ArmyCheck::Code::RepeatedSpell:
        return Tr::tr("No lesser spell is held twice");
    case ArmyCheck::Code::EmptyArmy:
        return Tr::tr("The army has units");
    case ArmyCheck::Code::TwoGenerals:
        return Tr::tr("There is only one general");
    case ArmyCheck::Code::TwoCommands:
        return Tr::tr("Nobody commands two divisions");
    case ArmyCheck::Code::IntegralWithoutUnit:
        return Tr::tr("An integral character has a unit");
    case ArmyCheck::Code::TraitNotAllowed:
        return Tr::tr("Traits go only on types that may take them");
    case ArmyCheck::Code::Unexplained:
        return Tr::tr("A made-up ability or spell is explained");
    case ArmyCheck::Code::SummonWithoutMonster:
        return Tr::tr("A summoner has a monster");
    case ArmyCheck::Code::TooManyPersonalities:
        return Tr::tr("The number of characters");
    case ArmyCheck::Code::BannerAlone:
        return Tr::tr("A rank that needs another has it");
    case ArmyCheck::Code::ArmySize:
        return Tr::tr("The size of an army");
    }
    return {};
}

QString labelOf(DistanceUnit unit)
{
    switch (unit) {
    case DistanceUnit::Inches:
        return Tr::tr("Inches");
    case DistanceUnit::Centimetres:
        return Tr::tr("Centimetres");
    case DistanceUnit::Lengths:
        return Tr::tr("Lengths");
    }
    return {};
}

QString labelOf(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Hill:
        return Tr::tr("Hill");
    case Terrain::Wood:
        return Tr::tr("Wood");
    case Terrain::Marsh:
        return Tr::tr("Marsh");
    case Terrain::Lake:
        return Tr::tr("Lake");
    case Terrain::River:
        return Tr::tr("River");
    case Terrain::Ford:
        return Tr::tr("Ford");
    case Terrain::Bridge:
        return Tr::tr("Bridge");
    case Terrain::Road:
        return Tr::tr("Road");
    case Terrain::Building:
        return Tr::tr("Building");
    case Terrain::Town:
        return Tr::tr("Town");
    case Terrain::Obstacle:
        return Tr::tr("Obstacle");
    }
    return {};
}

QString labelOf(Passage::Topic topic)
{
    switch (topic) {
    case Passage::Topic::Movement:
        return Tr::tr("Movement");
    case Passage::Topic::Shooting:
        return Tr::tr("Shooting");
    case Passage::Topic::Melee:
        return Tr::tr("Melee");
    case Passage::Topic::Morale:
        return Tr::tr("Morale");
    case Passage::Topic::Other:
        return Tr::tr("Other");
    }
    return {};
}

} // namespace vaward
