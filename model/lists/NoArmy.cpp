#include "model/lists/NoArmy.h"

#include "rules/base/Tr.h"

#include <QSet>

namespace vaward::lists {
namespace {

void doubtUnitsOf(ParsedLine &line, const QString &why)
{
    if (line.first<Units>() || line.first<CharacterDraft>()) {
        line.clauses = {Doubt{why}};
        line.guesses.clear();
    }
}

bool isWeak(const ParsedLine &line)
{
    const Units *units = line.first<Units>();
    return units && units->form != CountForm::Marked && units->form != CountForm::Bare;
}

/// "Archers 6" or "Cavalry" in the midst of rules, or "They had two guns" in the midst of a story.
void doubtStrays(ParsedLines &lines)
{
    const auto isSound = [&](qsizetype place) {
        return place >= 0 && place < lines.size() && lines[place].first<Units>() && !lines[place].ruleLike;
    };
    const auto isRules = [&](qsizetype place) {
        return place >= 0 && place < lines.size() && lines[place].ruleLike;
    };
    bool anyTroops = false;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        ParsedLine &line = lines[place];
        const Doubt *doubt = line.first<Doubt>();
        const Heading *heading = openingHeading(line);
        const bool alone = !isSound(place - 1) && !isSound(place + 1);
        const bool muddled = (doubt && !doubt->question) || line.ruleLike;
        if (isWeak(line) && (muddled || (alone && !heading && (isRules(place - 1) || isRules(place + 1)))))
            doubtUnitsOf(line, Tr::tr("The text reads like rules or a table of figures, not an army."));
        else if (heading && heading->owner == Heading::Owner::Other && anyTroops && !isSound(place - 1)
                 && line.source->body.size() > 120)
            doubtUnitsOf(line, Tr::tr("It is not clear whose units these are."));
        anyTroops = anyTroops || line.first<Units>();
    }
}

/// "One unit of knights was elite" adds no knights to a list that has some.
void doubtRemarks(ParsedLines &lines)
{
    QSet<QString> listed;
    for (ParsedLine &line : lines) {
        for (Clause &clause : line.clauses) {
            const Units *units = std::get_if<Units>(&clause);
            if (units && units->remark.isEmpty())
                listed.insert(units->entry.type.text());
            else if (units && listed.contains(units->entry.type.text()))
                clause = Doubt{Tr::tr("It is not clear what “%1” counts.").arg(units->remark)};
        }
    }
}

/// "The Vikings advanced with 2 hird" is no second army where the Vikings are listed already.
void doubtDeeds(ParsedLines &lines)
{
    QSet<QString> listed;
    QStringList named;
    for (ParsedLine &line : lines) {
        const Heading *heading = openingHeading(line);
        const QString text = heading && !heading->stated ? heading->name : QString();
        const Tokens name = trimmed(splitIntoTokens(text), WordRole::Filler);
        const auto verb = std::ranges::find_if(
            name, [](const Token &word) { return word.text.front().isLower() && word.text.endsWith(u"ed"); });
        const QString subject = keyOf(textOf(Tokens(name.begin(), verb)));
        if (verb != name.end() && listed.contains(subject)) {
            doubtUnitsOf(line,
                         Tr::tr("With “%1” in it, this reads like rules or a report, not a list of units.")
                             .arg(verb->text));
            continue;
        }
        if (!subject.isEmpty())
            named.append(subject);
        while (line.first<Units>() && !named.isEmpty())
            listed.insert(named.takeLast());
    }
}

/// "12 Hoplites" on line after line is a unit of twelve figures each time.
bool repeatsALargeNumber(const ParsedLines &lines)
{
    constexpr int fewestFiguresAlike = 8;
    const auto isRepeat = [](const ParsedLine &line, const ParsedLine &next) {
        const Units *first = line.first<Units>();
        const Units *second = next.first<Units>();
        return first && second && next.clauses.size() == 1 && first->form == CountForm::Bare
               && first->count >= fewestFiguresAlike && first->count == second->count
               && first->entry.type == second->entry.type;
    };
    return std::ranges::adjacent_find(lines, isRepeat) != lines.end();
}

/// Where one number counts figures and none is small, they all do.
void doubtFigures(ParsedLines &lines)
{
    constexpr int fewestInUnit = 4;
    const auto countsUnits = [](const ParsedLine &line) {
        return !line.ofFigures && std::ranges::any_of(line.clauses, [&](const Clause &clause) {
            const Units *units = std::get_if<Units>(&clause);
            return units && (units->count < fewestInUnit || !isBareCount(units->form, *line.source));
        });
    };
    if ((std::ranges::none_of(lines, &ParsedLine::ofFigures) && !repeatsALargeNumber(lines))
        || std::ranges::any_of(lines, countsUnits))
        return;
    for (ParsedLine &line : lines) {
        if (const Units *units = line.first<Units>(); units && isBareCount(units->form, *line.source))
            doubtUnitsOf(
                line,
                Tr::tr("The list seems to count figures. If it counts units, write “x” after each number."));
    }
}

} // namespace

void doubtWhatIsNoArmy(ParsedLines &lines)
{
    doubtStrays(lines);
    QString bar;
    qsizetype firm = 0;
    qsizetype weak = 0;
    qsizetype ruleLike = 0;
    for (ParsedLine &line : lines) {
        if (const Heading *heading = line.first<Heading>();
            heading && !heading->prose && (heading->rank != Rank::Passing || !bar.isEmpty()))
            bar = heading->rank == Rank::Barring ? heading->name : QString();
        if (!bar.isEmpty())
            doubtUnitsOf(line, Tr::tr("It stands under “%1”, which is no army.").arg(bar));
        if (const Heading *heading = line.first<Heading>(); heading && line.clauses.size() > 1)
            bar.clear();
        const Units *units = line.first<Units>();
        const bool counted = units && !isWeak(line);
        const bool stray =
            line.ruleLike
            || (unitClauses(line) == 1 && line.source->body.endsWith(u'.') && line.first<Heading>());
        firm += counted && !stray ? unitClauses(line) : 0;
        weak += units && (!counted || stray);
        ruleLike += line.ruleLike;
    }
    doubtFigures(lines);
    doubtRemarks(lines);
    doubtDeeds(lines);
    if (firm > (ruleLike > 2 ? 1 : 0) || ruleLike == 0 || (weak > 3 * ruleLike && !lines.first().ruleLike)
        || (lines.size() == 1 && unitClauses(lines.first()) > 1))
        return;
    for (ParsedLine &line : lines)
        doubtUnitsOf(line, Tr::tr("The text reads like rules or a table of figures, not an army."));
}

} // namespace vaward::lists
