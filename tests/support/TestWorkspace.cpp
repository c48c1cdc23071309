#include "tests/support/TestWorkspace.h"

namespace vaward {

TestWorkspace::TestWorkspace() : m_library(std::move(Library::open(path("library.sqlite")).value())) {}

bool TestWorkspace::store(const Document &document)
{
    const Result<> saved = m_library->save(document);
    if (!saved)
        complain(saved.error());
    return saved.has_value();
}

} // namespace vaward
