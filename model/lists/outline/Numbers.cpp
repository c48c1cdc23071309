#include "model/lists/outline/Numbers.h"

#include "rules/base/Tr.h"

#include <QSet>

namespace vaward::lists {
namespace {

/// "Cavalry (4 units)" above the four is a check, and above their names it is the count of them.
void settleSubtotal(ParsedLines &lines, qsizetype place)
{
    constexpr qsizetype mostParts = 40;
    ParsedLine &line = lines[place];
    const QList<Units *> wholes = allOf<Units>(line.clauses);
    if (wholes.size() != 1 || wholes[0]->form == CountForm::None || wholes[0]->count < 2
        || line.correction != LineCorrection() || !line.source->statements.isEmpty())
        return;
    Units &whole = *wholes.first();
    const LineLook &look = line.source->look;
    const bool colon = line.source->body.endsWith(u':');
    qint64 sum = 0;
    bool setBelow = false;
    qsizetype end = place + 1;
    for (; end < std::min(lines.size(), place + mostParts) && sum < whole.count; ++end) {
        const QList<Units *> parts = allOf<Units>(lines[end].clauses);
        const SourceLine &source = *lines[end].source;
        const bool indented =
            source.look.indent > look.indent + 1 || (source.look.bulleted && !look.bulleted);
        const bool unlike = !parts.isEmpty() && (whole.form == CountForm::Sure && !(whole.sorts & is::Before))
                            && (parts.first()->sorts & is::Before);
        if (parts.isEmpty() || firstOf<Heading>(lines[end].clauses)
            || !(indented || (!setBelow && (colon || unlike))))
            break;
        setBelow = indented;
        for (const Units *part : parts)
            sum += part->count;
    }
    if (sum == 0 || (sum != whole.count && !setBelow && !colon))
        return;
    if (sum != whole.count) {
        whole.withheld = Tr::tr("It is not clear whether the lines below are among these units, or more.");
        return;
    }
    for (qsizetype below = place + 1; below < end; ++below) {
        for (Units *part : allOf<Units>(lines[below].clauses)) {
            if (part->fault && !whole.fault && part->form == CountForm::None)
                *part = {
                    .entry = {.type = whole.entry.type, .name = part->words, .quality = whole.entry.quality},
                    .words = part->words};
        }
    }
    whole = {.count = 0, .words = whole.words, .subtotal = whole.count};
}

void correct(ParsedLine &line)
{
    const QList<Units *> all = allOf<Units>(line.clauses);
    for (qsizetype place = 0; place < all.size(); ++place) {
        Units &units = *all[place];
        if (const TypeId type = line.correction.types.value(place)) {
            if (units.fault && units.fault->question && units.entry.name.isEmpty())
                units.entry.name = units.fault->question->word;
            units.entry.type = type;
            units.fault.reset();
            units.doubts.clear();
        }
        if (line.correction.counts.contains(place) || (line.correction.role && !(units.sorts & is::Odd))) {
            units.count = line.correction.counts.value(place, units.count);
            units.form = line.correction.counts.contains(place) ? CountForm::Sure
                                                                : std::max(units.form, CountForm::Marked);
            units.sorts = 0;
            units.withheld.clear();
        }
    }
}

bool isUnproven(const Units &units)
{
    return units.withheld.isEmpty() && (units.form == CountForm::Bare || units.form == CountForm::Marked);
}

/// Whether some number is too large for units, says "figures", or comes again on a line of its own.
bool countsFigures(ParsedLines &lines)
{
    constexpr int tooMany = 20;
    constexpr int smallestUnit = 8;
    QString above;
    for (ParsedLine &line : lines) {
        const auto isOfFigures = [&](const Units *units) {
            const bool bare = isUnproven(*units) && units->form == CountForm::Bare && !units->fault;
            return (bare
                    && (units->count >= tooMany
                        || (units->count >= smallestUnit && line.source->body == above)))
                   || (units->sorts & is::Figures);
        };
        if (std::ranges::any_of(allOf<Units>(line.clauses), isOfFigures))
            return true;
        above = line.source->body;
    }
    return false;
}

/// As the sizes of units are: "6 knights, 8 archers, 4 scouts".
bool areAllEven(ParsedLines &lines)
{
    QList<Units *> all;
    for (ParsedLine &line : lines)
        all += allOf<Units>(line.clauses);
    return all.size() > 2 && std::ranges::all_of(all, [](const Units *units) {
               return units->count > 2 && units->count % 2 == 0;
           });
}

} // namespace

void settleNumbers(ParsedLines &lines, std::optional<int> figuresInUnit)
{
    constexpr int fewestFigures = 4;

    for (qsizetype place = 0; place < lines.size(); ++place) {
        settleSubtotal(lines, place);
        correct(lines[place]);
    }
    const bool ofFigures = countsFigures(lines);
    const int manyUnits = areAllEven(lines) ? 6 : 10;
    const bool plainForm = lines.size() > 1 && lines[1].source->body.startsWith(u"Rules: ");
    for (ParsedLine &line : lines) {
        for (Units *units : allOf<Units>(line.clauses)) {
            const bool inRow = line.source->body.isEmpty() && line.correction.counts.isEmpty();
            if (figuresInUnit && (isUnproven(*units) || inRow) && units->count > 0)
                units->count = *figuresInUnit == 0 ? 1 : (units->count + *figuresInUnit - 1) / *figuresInUnit;
            else if (!isUnproven(*units) || plainForm || units->fault)
                continue;
            else if (units->form == CountForm::Bare && ofFigures
                     && (units->count >= fewestFigures || (units->sorts & is::Figures)))
                units->withheld = Tr::tr("%1 may count figures or men. If it counts units, write “%1 x”.")
                                      .arg(units->count);
            else if (units->count >= manyUnits)
                line.doubts.append(
                    Tr::tr("%1 is taken to count units, but may count figures.").arg(units->count));
        }
    }
}

} // namespace vaward::lists
