/** The page's wording, from words.py. @type {Py.TeacherWords} */
export const words = JSON.parse(document.getElementById("sb-words")?.textContent ?? "");
