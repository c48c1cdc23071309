#include "model/lists/Reading.h"

namespace vaward {

QList<Army> Reading::armies() const
{
    QList<Army> found;
    for (const Document &document : documents) {
        if (const Army *army = std::get_if<Army>(&document))
            found.append(*army);
    }
    return found;
}

QList<ListLine> Reading::linesThatAre(ListLine::Status status) const
{
    QList<ListLine> found;
    std::ranges::copy_if(lines, std::back_inserter(found),
                         [status](const ListLine &line) { return line.status == status; });
    return found;
}

QList<ListLine> Reading::doubts() const
{
    QList<ListLine> found = lines;
    found.removeIf(
        [](const ListLine &line) { return line.why.isEmpty() || line.status == ListLine::Status::Unread; });
    return found;
}

} // namespace vaward
