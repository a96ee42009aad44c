# Makes one program of a page's C++ blocks: the first stands at the top of the file, and each later one in main().
/^```cpp$/ { inside = 1; if (++blocks == 2) print "int main() {"; if (blocks > 1) print "{"; next }
/^```$/ && inside { inside = 0; if (blocks > 1) print "}"; next }
inside
END { print "}" }
