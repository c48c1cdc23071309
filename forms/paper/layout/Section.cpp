#include "forms/paper/layout/Section.h"

namespace vaward::paper {

void Section::add(const Note &note)
{
    if (!(note.lead + note.text).trimmed().isEmpty() && !notes.contains(note))
        notes.append(note);
}

Flow flowOf(const QList<Section> &sections, double width, double points)
{
    Flow flow(width);
    for (const Section &section : sections) {
        if (!section.heading.isEmpty() && !section.notes.isEmpty())
            flow.addHeading(section.heading, points + 5, points * 0.42);
        for (const Note &note : section.notes) {
            if (section.whole && &note != section.notes.constData())
                flow.keepWithNext();
            const QString lead = note.lead + ' ';
            const Text text =
                (note.quiet ? muted(lead, points) : strong(lead, points)) + plain(note.text, points);
            if (note.marker.isEmpty() && section.whole) {
                flow.add(paragraph(text, width), points * 0.14);
            } else if (note.marker.isEmpty()) {
                flow.addParagraph(text, points * 0.14);
            } else {
                const Text marker =
                    note.marker[0].isDigit() ? strong(note.marker, points) : muted(note.marker, points);
                flow.addItem(marker, text, std::max(points * 0.36, extentOf(marker).natural + 1),
                             points * 0.1);
            }
        }
    }
    return flow;
}

} // namespace vaward::paper
