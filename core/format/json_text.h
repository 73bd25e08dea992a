#pragma once

#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace understudy {

using Json = nlohmann::ordered_json;

/// Thrown while reading JSON, and turned into a `Problem` before it leaves the reader.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Parses text that is within the limits on size and depth, and gives no field twice. Throws `BadInput`,
/// which names the line and column.
Json parseJson(std::string_view text);

/// Lays JSON out to diff well: a board's row, an action or an object to a line.
std::string layOut(const Json& json);

/// The whole of it on one line. Bytes that are not UTF-8 are replaced.
std::string oneLine(const Json& json);

/// The text in quotation marks, cut short if it is long, and with no control characters.
std::string quote(std::string_view text);

/// The bytes in the first letter of UTF-8 text that is not empty.
std::size_t letterLength(std::string_view text);

} // namespace understudy
