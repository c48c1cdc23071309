#include "forms/paper/parts/SummaryBlocks.h"

#include "forms/paper/parts/Signs.h"
#include "rules/base/Tr.h"

namespace vaward::paper {
namespace {

constexpr int mostBandsAbreast = 4;

double dieSize(const SummaryStyle &style)
{
    return style.points * 0.43;
}

void stackRow(Block &rows, const Block &row, double width, const SummaryStyle &style)
{
    if (rows.height > 0)
        rows.marks.append(PlacedLine{{0, rows.height, width, rows.height}});
    rows.stack(row, style.padding);
    rows.height += style.padding;
}

Block effectBlock(const SummaryRow &row, double widest, const SummaryStyle &style)
{
    const Text words = strong(row.effect, style.points);
    const Block dice = diceBlock(row.faces, dieSize(style));
    const bool showsDice = dice.width > 0 && dice.width + 1 + extentOf(words).longestWord < widest;
    Block effect = paragraph(
        words, std::min(extentOf(words).natural, widest - (showsDice ? dice.width + 1 : 0)), Align::Right);
    if (showsDice)
        effect.append(dice, 1);
    return effect;
}

Block bandPanel(const RollSummary::Band &band, bool isBest, double width, const SummaryStyle &style)
{
    const double size = std::min(style.points * 0.62, (width - 2) / (1.12 * std::max(1, band.faces.count())));
    const Block roll = band.faces.count() > 0
                           ? diceBlock(band.faces, size, isBest)
                           : paragraph(plain(band.scores, style.points), width - 1, Align::Centre);
    Block panel{width, std::max(style.points * 0.62, roll.height) + 1.5};
    panel.place(roll, {(width - roll.width) / 2, 0.4 + (panel.height - roll.height) / 2});
    const Block result = paragraph(strong(band.result, style.points), width - 1, Align::Centre);
    panel.place(result, {0.5, panel.height});
    panel.height += result.height + 0.5;
    return panel;
}

} // namespace

Block ruledHeading(const Text &heading, const Text &aside, double width, QRgb colour)
{
    const double wanted = extentOf(heading).natural;
    const double asideWidth = extentOf(aside).natural;
    Block block = paragraph(heading, width);
    const double middle = block.height * 0.58;
    const bool fits = wanted + asideWidth + 3 <= width;
    const double end = width - (fits && asideWidth > 0 ? asideWidth + 1.5 : 0);
    if (wanted + 1.5 < end)
        block.marks.append(PlacedLine{{wanted + 1.5, middle, end, middle}, {colour, 0.18}});
    const Block remark = paragraph(aside, width, Align::Right);
    if (fits)
        block.place(remark, {0, middle - remark.height * 0.58});
    else
        block.stack(remark);
    return block;
}

Block rowsBlock(const QList<SummaryRow> &rows, double width, const SummaryStyle &style)
{
    Block block{width};
    for (const SummaryRow &row : rows) {
        const Text subject = plain(row.subject, style.points);
        const Block effect =
            effectBlock(row, std::max(0.5 * width, width - extentOf(subject).natural - 2), style);
        Block line = paragraph(subject, width - effect.width - 2);
        line.append(effect, 2);
        stackRow(block, line, width, style);
    }
    return block;
}

Block tableBlock(const SummaryTable &table, double width, const SummaryStyle &style)
{
    const Block aside = label(muted(table.aside, style.points));
    Block block = paragraph(strong(table.heading, style.points), width - aside.width - 1);
    block.append(aside, 1);
    block.stack(rule(width, {ink::black, 0.2}), 0.1);
    block.stack(rowsBlock(table.rows, width, style));
    return block;
}

Block remindersBlock(const QList<Reminder> &reminders, double width, const SummaryStyle &style)
{
    const bool hasEmblems =
        std::ranges::any_of(reminders, [](const Reminder &each) { return each.emblem.has_value(); });
    const double size = style.points * 0.42;
    const double indent = hasEmblems ? size + 1.3 : 0;
    Block block{width};
    for (const Reminder &reminder : reminders) {
        const Block words =
            paragraph(strong(reminder.lead.isEmpty() ? QString() : reminder.lead + colon(), style.points)
                          + plain(reminder.text, style.points),
                      width - indent);
        Block line{width, words.height};
        if (reminder.emblem)
            line.place(emblemBlock(*reminder.emblem, size), {0, 0.1});
        line.place(words, {indent, 0});
        stackRow(block, line, width, style);
    }
    return block;
}

Block bandsBlock(const RollSummary &roll, double width, const SummaryStyle &style)
{
    constexpr double gap = 0.8;
    Block block{width};
    for (qsizetype first = 0; first < roll.bands.size(); first += mostBandsAbreast) {
        const QList<RollSummary::Band> bands = roll.bands.mid(first, mostBandsAbreast);
        // A band of many faces needs more room, but none is left without room for its words.
        const auto share = [](const RollSummary::Band &band) { return std::max(3, band.faces.count()); };
        double shares = 0;
        for (const RollSummary::Band &band : bands)
            shares += share(band);
        QList<Block> panels;
        for (const RollSummary::Band &band : bands) {
            panels.append(bandPanel(band, first + panels.size() + 1 == roll.bands.size(),
                                    (width - gap * double(bands.size() - 1)) * share(band) / shares, style));
        }
        Block row{width, std::ranges::max(panels, {}, &Block::height).height};
        double left = 0;
        for (const Block &panel : std::as_const(panels)) {
            row.marks.append(
                PlacedBox{{left, 0, panel.width, row.height}, {ink::none}, tintOf(style.colour), 1});
            row.place(panel, {left, 0});
            left += panel.width + gap;
        }
        block.stack(row, first == 0 ? 0.4 : gap);
    }
    if (!roll.modifiers.isEmpty())
        block.stack(paragraph(plain(roll.modifiers.join(" · "), style.points), width, Align::Centre), 0.5);
    return block;
}

} // namespace vaward::paper
