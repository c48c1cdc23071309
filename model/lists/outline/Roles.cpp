#include "model/lists/outline/Roles.h"

namespace vaward::lists {

bool namesArmy(const Heading &heading)
{
    return (heading.sorts & (is::Army | is::Side)) && !heading.generic
           && !(heading.sorts & (is::Caption | is::Place | is::Division));
}

const CharacterDraft *characterSaid(const ParsedLine &line)
{
    const CharacterDraft *draft = line.bare ? firstOf<CharacterDraft>(line.asCharacter) : nullptr;
    return draft && !draft->guessed ? draft : nullptr;
}

bool hasKnownWords(const Units *units)
{
    return units && (!units->fault || !units->fault->question.value_or(WordQuestion()).choices.isEmpty());
}

RoleChoice chooseRole(const Heading &heading, const ParsedLine &line, const Surroundings &around)
{
    using Role = LineRole;
    const auto says = [&](Sorts sorts) { return (heading.sorts & sorts) != 0; };
    const bool inLine = around.unitsInLine > 0;
    const bool gap = line.source->afterGap;
    const auto looksLike = [&](const std::optional<OpenHeading> &open) {
        return open && open->look == line.source->look && open->inLine == inLine
               && open->heading.colon == heading.colon;
    };
    const Heading army = around.army.value_or(OpenHeading()).heading;
    const Units *units = line.bare ? firstOf<Units>(line.asUnits) : nullptr;
    const CharacterDraft *character = characterSaid(line);
    const Heading *sibling = around.sibling ? firstOf<Heading>(around.sibling->clauses) : nullptr;
    const CharacterDraft *otherLeader = around.sibling ? characterSaid(*around.sibling) : nullptr;

    const bool first = !around.army && !around.hasUnits;
    const bool led = !character && around.led;
    const bool ofDivision =
        says(is::Place | is::Division) && !says(is::Caption) && !(heading.prose && !inLine && !heading.colon);
    const bool named = namesArmy(heading);
    const bool sureArmy =
        around.army && (army.stated || namesArmy(army) || (around.army->led && !army.person));
    const bool justOpened = sureArmy && !around.hasUnits;
    const bool setOff = gap || inLine || heading.colon || line.source->look != LineLook() || around.setAbove;
    const bool typed = hasKnownWords(units);
    const bool counted = units && units->form != CountForm::None && !heading.year;
    const bool amongTroops = around.above && !gap && !heading.colon && !around.setAbove;
    const bool countsBelow = around.below && around.below->form != CountForm::None;
    const auto countedAlike = [&](const Units *other) {
        return counted && other && !((other->sorts ^ units->sorts) & (is::Before | is::After | is::Size));
    };
    const bool childless =
        !inLine && (!around.troopsFollow || (around.headingBelow && namesArmy(*around.headingBelow)));
    const bool heads =
        inLine || (around.troopsFollow && !(heading.prose && around.headingBelow && !heading.colon));
    const bool mayHead = heads && !says(is::Odd) && !(heading.generic && says(is::Type))
                         && !(typed && !heading.colon && !around.setAbove && !led
                              && !(countsBelow && !countedAlike(around.below)));
    const bool underArmy = around.army && !army.person && !(army.sorts & is::Caption);

    // "Cavalry" above "2 Knights" only sorts the lines.
    const bool arm = says(is::Type) && heading.generic && !counted;
    const bool marked = inLine || heading.colon || around.setAbove;
    const bool namesBelow = gap && around.below && !around.below->entry.name.isEmpty();
    const bool itsKindBelow = countsBelow && units && units->entry.type == around.below->entry.type;
    // "The army consists of:" under its name, and "They also had", go on with the same army.
    const bool restates = heading.prose || (heading.generic && !says(is::Type)) || says(is::Caption);
    const bool goesOn = (heading.also && (heading.name.isEmpty() || heading.generic))
                        || (justOpened && restates && !says(is::Side));
    // With no headings, each commander may lead an army.
    const bool commands = character && !character->unsure && character->commander;
    const bool amongCommanders =
        first ? otherLeader && otherLeader->commander : army.person && around.army->led && around.hasUnits;
    const bool amongPersons =
        (around.division && around.division->heading.person) || (justOpened && sibling && sibling->person);
    const bool labels = around.unitsInLine == 1 && !heading.prose;
    const bool underHeading = around.army && !around.army->inLine;
    const bool unknown = !typed && !counted && !named;

    struct Sign
    {
        Role role;
        int weight;
        bool holds;
    };
    const Sign signs[] = {
        {Role::Bar, 30, says(is::Barring) && !typed && !character},

        {Role::Nothing, 2, true},
        {Role::Nothing, 7,
         arm && !led && (marked || itsKindBelow || (says(is::Broad) && (countsBelow || namesBelow)))},
        {Role::Nothing, 3, arm && marked},
        {Role::Nothing, 8,
         says(is::Type) && says(is::Broad) && heading.colon && around.unitsInLine != 1 && around.army
             && !ofDivision},
        {Role::Nothing, 12, around.army && goesOn},
        {Role::Nothing, 9, heading.prose && !inLine && !heading.colon && around.hasUnits && !around.below},

        {Role::Army, 4, true},
        {Role::Army, 3, first},
        {Role::Army, 4, named || (heading.generic && says(is::Army))},
        {Role::Army, 3, led && !ofDivision},
        {Role::Army, 3, heading.prose && !ofDivision},
        {Role::Army, 4, heading.owner != Heading::Owner::Named},
        {Role::Army, 2, counted && units->form == CountForm::Sure},
        {Role::Army, 4, heading.total && *heading.total > 2 && *heading.total == around.unitsBelow},
        {Role::Army, 2, around.hasUnits && looksLike(around.army) && setOff && (named || !namesArmy(army))},
        {Role::Army, 4, (heading.year && army.year) || (heading.person && army.person)},
        {Role::Army, -3, says(is::Caption)},
        {Role::Army, -4, justOpened && !named && !led},
        {Role::Army, 8,
         character && character->unsure && (first || (army.person && (gap || heading.person)))},
        {Role::Army, 20, commands && amongCommanders},
        {Role::Army, -3, character && !first && !army.person},

        {Role::Division, 2, !heading.prose || ofDivision || heading.person},
        {Role::Division, 1, underArmy && around.hasUnits},
        {Role::Division, 9, ofDivision},
        {Role::Division, -3, ofDivision && says(is::Army) && first},
        {Role::Division, 4, looksLike(around.division) && !looksLike(around.army) && !named},
        {Role::Division, 3,
         sureArmy && !named && !heading.prose
             && (justOpened || (around.division && !gap) || !looksLike(around.army))},
        {Role::Division, 5, heading.person && underArmy && amongPersons},

        {Role::Label, 5, labels && underHeading},
        {Role::Label, 3, labels && underHeading && sureArmy && !named && !ofDivision},
        {Role::Label, 8, labels && says(is::Type) && !heading.generic && !ofDivision},
        {Role::Label, -5, named},

        {Role::Units, 8, typed},
        {Role::Units, 6, typed && (counted || (units->structured && !(named && gap))) && !led},
        {Role::Units, 5, !typed && counted},
        {Role::Units, 5, !typed && (countedAlike(around.above) || countedAlike(around.below))},
        {Role::Units, 6, !typed && counted && units->form == CountForm::Marked},
        {Role::Units, 3, !typed && amongTroops && !named},
        {Role::Units, 4,
         unknown && amongTroops && (around.above->form == CountForm::None || childless || heading.year)},
        {Role::Units, 7,
         unknown && justOpened && around.uncountedFollow && !gap && !marked && !heading.person},
        {Role::Units, 8, unknown && around.bulletedAlike && !heading.colon},
        {Role::Units, 5, unknown && !amongTroops && childless && !gap && (sureArmy || around.hasCharacters)},
        {Role::Units, -8, !counted && (heading.colon || says(is::Caption))},
        {Role::Units, -20, !units || (says(is::Caption) && !typed)},

        {Role::Character, 20, character && !character->unsure},
        {Role::Character, 9, character && character->unsure},
        {Role::Character, 7, !character && heading.person && (underArmy ? !around.hasUnits : childless)},
        {Role::Character, 5, !character && heading.person && around.hasUnits},
        {Role::Character, 4,
         !character && !heading.person && justOpened && !gap && says(is::Name) && !named && !heading.colon},
        {Role::Character, -20, !line.bare}};

    std::array<int, size_t(Role::Bar) + 1> scores{};
    for (const Sign &sign : signs) {

        const bool barred = sign.role == Role::Division
                                ? !mayHead || childless || says(is::Caption)
                                : sign.role == Role::Army && !mayHead
                                      && !(named && !typed && !counted && around.troopsFollow);
        if (sign.holds && !barred)
            scores.at(size_t(sign.role)) += sign.weight;
    }
    const auto best = std::ranges::max_element(scores);
    const int top = std::exchange(*best, 0);
    const auto second = std::ranges::max_element(scores);
    RoleChoice choice{Role(best - scores.begin())};
    // A heading that its own words do not vouch for is in doubt, however it scores.
    const bool twin = looksLike(around.division) && !looksLike(around.army) && heading.colon;
    if (top - *second < 2 && *second > 2)
        choice.rival = Role(second - scores.begin());
    else if ((choice.role == Role::Division && !ofDivision && !heading.person && !twin)
             || (choice.role == Role::Label && !sureArmy))
        choice.rival = Role::Army;
    else if (choice.role == Role::Army && typed && around.hasUnits && !gap && !heading.colon && !led)
        choice.rival = Role::Units;
    else if (choice.role == Role::Army && around.hasUnits && around.army && !says(is::Army)
             && heading.owner == Heading::Owner::Named
             && (heading.prose ? !named && (namesArmy(army) || !says(is::Name))
                               : !army.prose && !looksLike(around.army)))
        choice.rival = Role::Division;

    return choice;
}

} // namespace vaward::lists
