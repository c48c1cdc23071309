#include "forms/paper/reference/QuickDiagrams.h"

#include "forms/paper/parts/Signs.h"
#include "rules/base/Tr.h"
#include "rules/summary/FieldSummary.h"
#include "rules/summary/ShortWords.h"

#include <QPainter>

#include <numeric>

namespace vaward::paper {
namespace {

constexpr QRgb paperWhite = 0xffffffff;
constexpr double arrowPoint = 2;
constexpr int mostStepsAbreast = 6;
constexpr double arcsRadius = 12;

/// Each gets its least, and what is left is shared by how much more each would like.
QList<double> sharedWidths(const QList<double> &least, const QList<double> &liked, double width)
{
    const double needed = std::reduce(least.begin(), least.end());
    const double wished = std::reduce(liked.begin(), liked.end());
    QList<double> widths;
    for (qsizetype at = 0; at < least.size(); ++at)
        widths.append(needed > width ? width * least[at] / needed
                                     : least[at] + (width - needed) * liked[at] / wished);
    return widths;
}

Block arrowBlock(const QSizeF &size, bool isFirst)
{
    return drawing(size, [isFirst](QPainter &painter, const QSizeF &room) {
        const double right = room.width() - arrowPoint;
        painter.setBrush(QColor(ink::black));
        painter.drawPolygon(QList<QPointF>{{0, 0},
                                           {right, 0},
                                           {room.width(), room.height() / 2},
                                           {right, room.height()},
                                           {0, room.height()},
                                           {isFirst ? 0 : arrowPoint, room.height() / 2}});
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(5, room.height() / 2), 2.1, 2.1);
    });
}

Block stripRow(const QList<Reminder> &steps, int firstNumber, double width, const SummaryStyle &style)
{
    constexpr double nameIndent = 8.2;
    const auto nameOfStep = [&](const Reminder &step) {
        return strong(step.lead, style.points + 1, paperWhite);
    };
    QList<double> least;
    QList<double> liked;
    for (const Reminder &step : steps) {
        least.append(std::min(extentOf(nameOfStep(step)).natural, 45.0) + nameIndent + 1.5);
        liked.append(std::max(12.0, extentOf(plain(step.text, style.points)).natural - least.last()));
    }
    const QList<double> widths = sharedWidths(least, liked, width - 1);
    QList<Block> names;
    for (qsizetype at = 0; at < steps.size(); ++at)
        names.append(paragraph(nameOfStep(steps[at]), std::max(4.0, widths[at] - nameIndent - 1)));
    const double height = std::ranges::max(names, {}, &Block::height).height + 2;

    Block row{width, height};
    double left = 0;
    for (qsizetype at = 0; at < steps.size(); ++at) {
        const Block number = label(strong(QString::number(firstNumber + at), style.points));
        const Block text = paragraph(plain(steps[at].text, style.points), widths[at] - 3);
        row.place(arrowBlock({widths[at] + 1, height}, at == 0), {left, 0});
        row.place(number, {left + 5 - number.width / 2, (height - number.height) / 2});
        row.place(names[at], {left + nameIndent, (height - names[at].height) / 2});
        row.place(text, {left + 1, height + 0.6});
        row.height = std::max(row.height, height + 0.6 + text.height);
        left += widths[at];
    }
    return row;
}

/// `degrees` to either side of ahead, or of astern.
void paintArc(QPainter &painter, double radius, double degrees, bool astern = false)
{
    const QRectF circle(-radius, -radius, 2 * radius, 2 * radius);
    if (degrees >= 180)
        painter.drawEllipse(circle);
    else
        painter.drawPie(circle, qRound(16 * ((astern ? 270 : 90) - degrees)), qRound(32 * degrees));
}

QPen arcPen(bool dashed)
{
    return {QColor(ink::black), 0.25, dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap};
}

Block arcKey(const QString &words, bool dashed, double width, const SummaryStyle &style)
{
    Block key = drawing({3.5, 1}, [dashed](QPainter &painter, const QSizeF &) {
        painter.setPen(arcPen(dashed));
        painter.drawLine(QLineF(0, 0.5, 3.5, 0.5));
    });
    key.append(paragraph(plain(words, style.points), width - 4.5), 1);
    return key;
}

} // namespace

Block turnStrip(const QList<Reminder> &steps, double width, const SummaryStyle &style)
{
    const qsizetype rows = (steps.size() + mostStepsAbreast - 1) / mostStepsAbreast;
    Block strip{width};
    for (qsizetype row = 0; row < rows; ++row) {
        const qsizetype first = row * steps.size() / rows;
        strip.stack(
            stripRow(steps.mid(first, (row + 1) * steps.size() / rows - first), int(first) + 1, width, style),
            row == 0 ? 0 : 1);
    }
    return strip;
}

Block combatSteps(const CombatSummary &combat, double width, const SummaryStyle &style)
{
    constexpr double inset = 2;
    const QStringList captions{Tr::tr("Dice"), Tr::tr("To hit"), Tr::tr("Result")};
    const QStringList texts{combat.dice, combat.toHit, combat.result};
    const Block dice = diceBlock(combat.faces, style.points * 0.5);
    QList<double> least;
    QList<double> liked;
    for (qsizetype at = 0; at < texts.size(); ++at) {
        const TextExtent extent = extentOf(strong(texts[at], style.points));
        least.append(std::max(extent.longestWord + (at == 1 ? dice.width + 1 : 0),
                              extentOf(plain(captions[at], style.points)).natural)
                     + 2 * inset + 0.5);
        liked.append(std::max(1.0, (extent.natural - extent.longestWord) / 2 + 4));
    }
    const QList<double> widths = sharedWidths(least, liked, width);

    Block box{width};
    QList<double> lefts{0};
    for (qsizetype at = 0; at < texts.size(); ++at) {
        const bool hasDice = at == 1 && dice.width > 0;
        Block words = hasDice ? label(strong(texts[at], style.points))
                              : paragraph(strong(texts[at], style.points), widths[at] - 2 * inset);
        if (hasDice)
            words.append(dice, 1);
        Block step = label(muted(captions[at], style.points));
        step.stack(words);
        box.place(step, {lefts.last() + inset + (at > 0 ? 0.4 : 0), 0.7});
        box.height = std::max(box.height, step.height + 1.6);
        lefts.append(lefts.last() + widths[at]);
    }
    const Stroke stroke{ink::black, 0.2};
    box.marks.append(PlacedBox{{0, 0, width, box.height}, stroke, ink::none, 1});
    for (const double left : {lefts[1], lefts[2]}) {
        box.marks.append(PlacedLine{{left - 1, 0, left + 1, box.height / 2}, stroke});
        box.marks.append(PlacedLine{{left - 1, box.height, left + 1, box.height / 2}, stroke});
    }
    return box;
}

Block arcsDiagram(const RuleScope &scope, double width, const SummaryStyle &style)
{
    const double attack = scope.rules().field.attackArc;
    const double shooting = scope.rules().field.shootingArc;
    const bool hasRear = tellsRearFromFlank(scope);
    const double side = 2 * arcsRadius;
    Block diagram = drawing({side, side}, [=](QPainter &painter, const QSizeF &) {
        painter.translate(arcsRadius, arcsRadius);
        painter.setBrush(QColor(228, 228, 228));
        paintArc(painter, arcsRadius, 90, true);
        painter.setBrush(QColor(200, 200, 200));
        if (hasRear)
            paintArc(painter, arcsRadius, 45, true);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(arcPen(false));
        paintArc(painter, arcsRadius, attack);
        painter.setPen(arcPen(true));
        if (shooting != attack)
            paintArc(painter, arcsRadius - 1, shooting);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(ink::black));
        painter.drawPolygon(
            QList<QPointF>{{-3.5, 0}, {-1, 0}, {0, -1.2}, {1, 0}, {3.5, 0}, {3.5, 4}, {-3.5, 4}});
    });
    const auto write = [&](const QString &word, double y) {
        const Block text = label(strong(word, style.points));
        diagram.place(text, {arcsRadius - text.width / 2, arcsRadius + y - text.height / 2});
    };
    write(Tr::tr("Front"), -7.6);
    write(hasRear ? Tr::tr("Rear") : Tr::tr("Flank"), 7.6);

    const double room = width - side - 2;
    const auto arcWords = [](const QString &what, double degrees) {
        return what + " ±" + factorText(degrees) + "°";
    };
    Block key = arcKey(arcWords(shooting == attack ? Tr::tr("Attack, shoot") : Tr::tr("Attack"), attack),
                       false, room, style);
    if (shooting != attack)
        key.stack(arcKey(arcWords(Tr::tr("Shoot"), shooting), true, room, style), 0.8);
    if (hasRear) {
        Block flank{3.5, 2.5, {PlacedBox{{0, 0, 3.5, 2.5}, {ink::none}, qRgb(228, 228, 228)}}};
        flank.append(paragraph(plain(Tr::tr("Flank"), style.points), room - 4.5), 1);
        key.stack(flank, 0.8);
    }
    diagram.append(key, 2);
    return diagram;
}

} // namespace vaward::paper
