"""These messages pass between the server and the page. The page's types are generated from them."""
