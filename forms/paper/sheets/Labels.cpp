#include "forms/paper/parts/Signs.h"
#include "forms/paper/sheets/Divisions.h"
#include "forms/paper/sheets/Sheets.h"
#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

namespace vaward::paper {
namespace {

constexpr double labelInset = 1.4;
constexpr double labelHeight = 7.5;
/// On a narrower strip the name goes below the code.
constexpr double widthForOneLine = 32;

/// From these widths a strip has its emblem, and its arms at the end.
constexpr double widthForEmblem = 38;
constexpr double widthForArms = 50;
constexpr double labelSign = 5;

/// Its code and name, as tall as they need.
Block labelWords(const PrintedPiece &printed, double width, QRgb colour)
{
    const bool isNarrow = width < widthForOneLine;
    const Text code = strong(printed.identity.code, isNarrow ? 9 : 11, colour);
    Block words = paragraph(code, std::min(extentOf(code).natural, width - 2 * labelInset));
    const double room = width - 2 * labelInset - (isNarrow ? 0 : words.width + 1.8);

    Text name = shrunkToFit(plain(printed.name()).first(), room, 1);
    if (!printed.character && extentOf(name).natural > room)
        name = plain(printed.identity.shortName.shown(), smallestPoints);
    Block text = paragraph(name, room);
    const Text details = muted(printed.character ? characterRole(*printed.army, *printed.character)
                                                 : entryDetails(*printed.army, printed.entry),
                               smallestPoints);
    if (!isNarrow && extentOf(name).natural <= room && extentOf(details).natural <= room)
        text.stack(paragraph(details, room), -0.4);
    if (isNarrow)
        words.stack(text);
    else
        words.append(text, 1.8);
    return words;
}

/// Edge to edge, so that one cut parts two.
Block labelRow(const PrintedPieces &pieces, double width, QRgb colour, bool inColour)
{
    const double sign = width < widthForEmblem ? 0 : labelSign + 0.8;
    const bool hasArms = width >= widthForArms;
    QList<Block> labels;
    Block row{double(pieces.size()) * width, labelHeight};
    for (const PrintedPiece *printed : pieces) {
        labels.append(labelWords(*printed, width - (hasArms ? 2 : 1) * sign, colour));
        row.height = std::max(row.height, labels.last().height + 0.6);
    }
    for (int at = 0; at < labels.size(); ++at) {
        row.marks.append(PlacedBox{{at * width, 0, width, row.height}, {ink::grey, 0.1}});
        row.place(labels[at], {at * width + labelInset + sign, (row.height - labels[at].height) / 2});
        if (sign == 0)
            continue;
        const double top = (row.height - labelSign) / 2;
        row.place(emblemBlock(emblemOf(*pieces[at]), labelSign, colour), {at * width + 1, top});
        if (hasArms)
            row.place(armsBlock(armsOf(*pieces[at]), labelSign, inColour),
                      {(at + 1) * width - labelSign - 0.4, top});
    }
    return row;
}

} // namespace

Handouts baseLabels(const PackSource &source)
{
    const PackOptions &options = source.options;
    const double bases = options.distances.baseMillimetres.value_or(source.rules().scale.baseMillimetres);
    const double width =
        std::clamp<double>(options.labelMillimetres.value_or(bases), narrowestBase, widestBase);
    const PageWriter blank(options.paper, dotted({source.title, sheetName(Sheet::Labels)}));
    const int across = int(blank.width() / width);

    Handouts handouts;
    PageWriter writer = blank;
    for (const SideId side : source.ownSides()) {
        PrintedPieces pieces = source.piecesOf(side) + source.monstersOf(side, options.audience);
        pieces.removeIf(
            [](const PrintedPiece *printed) { return printed->piece.kind == Piece::Kind::Integral; });
        if (pieces.isEmpty())
            continue;
        if (source.hasSecretTroops() && writer.pageCount() > 0)
            handouts.append(std::exchange(writer, blank).pages(true));
        Flow flow(writer.width());
        flow.addTitle(
            source.scenario->side(side).shownName(),
            dotted({Tr::tr("Side %1").arg(letterOf(side)), Tr::tr("Base labels, %1 mm wide").arg(width)}),
            source.colourOf(side));
        for (qsizetype first = 0; first < pieces.size(); first += across)
            flow.add(labelRow(pieces.mid(first, across), width, source.colourOf(side), options.colour),
                     first == 0 ? 3 : 0);
        writer.add(flow, 1, 7);
    }
    if (writer.pageCount() > 0)
        handouts.append(writer.pages(true));
    return handouts;
}

} // namespace vaward::paper
